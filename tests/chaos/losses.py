"""Faults that lose data: Redis comes back empty, or as an older copy of its files.

Another Redis reads the files from before and after, so the checker knows exactly what was lost.
"""

import asyncio
import shutil
import tempfile
import time
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import product
from pathlib import Path

import redis

from hedgerun.storage.formats.tickets_and_rooms import Ticket
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.reader import StoredGame
from tests.chaos import revocations
from tests.chaos.archive import holds_once_sql_has_answered, moves_in, recorded_games
from tests.chaos.crowd import PATIENCE_SECONDS
from tests.chaos.journal import Contents, GameInRedis, Loss
from tests.support.postgres import sql
from tests.support.processes import RedisServer, wait_until

_FILES = "appendonlydir"
_WITHOUT_SQL_SECONDS = 2  # past the 1 s for which games wait for SQL after an outage


class Losses:
    def __init__(self, rig, journal):
        self._rig, self._journal = rig, journal
        self._files = rig.store.folder / _FILES
        self.kinds = {
            "empty redis": partial(self._lose, keeps_a_copy=False),
            "roll back redis": self._lose,
            "roll back a backlog": partial(self._lose, has_a_backlog=True),
        }
        if rig.database:
            self.kinds["roll back without database"] = partial(self._lose, has_sql=False)

    def _lose(self, *, keeps_a_copy=True, has_a_backlog=False, has_sql=True):
        """Between the copy and the loss, games end and one revocation of each kind is made."""
        rig, journal = self._rig, self._journal
        targets = asyncio.run(revocations.new_targets(rig))
        with (
            tempfile.TemporaryDirectory() as folder,
            self._backlog() if has_a_backlog else nullcontext(),
        ):
            copy, after = Path(folder), Contents()
            if keeps_a_copy:
                self._copy_to(copy)
                after = _contents_of(copy)
            asyncio.run(revocations.revoke(rig, journal, targets))
            if keeps_a_copy and not has_a_backlog:
                self._until_one_is_recorded(after, but={target.game for target in targets})
            if keeps_a_copy and has_sql:
                self._until_carried_out(targets)
            rig.store.kill()
            began = time.monotonic()
            before = _contents_of(self._files)
            shutil.rmtree(self._files)
            shutil.copytree(copy, self._files)
            loss = Loss(before, after, self._recorded(), has_sql)
            journal.losses.append(loss)
            with nullcontext() if has_sql else self._without_sql():
                journal.outages.append((began, time.monotonic()))
                rig.store.start()
        asyncio.run(self._look(loss, [one for one in targets if one in journal.revocations]))

    @contextmanager
    def _backlog(self):
        """The archive services are cut off from Redis, and a result waits for them."""
        store, links = self._rig.store, self._rig.store_links[-len(self._rig.services.archives) :]
        for link in links:
            link.cut(refuse=True)

        def has_a_result():
            over = {key for key, game in _read(store).games.items() if game.is_over}
            return over - self._recorded().keys()

        wait_until(has_a_result, "a game to end")
        yield
        for link in links:
            link.restore()

    @contextmanager
    def _without_sql(self):
        self._rig.database.kill()
        yield
        time.sleep(_WITHOUT_SQL_SECONDS)
        self._rig.database.start()

    def _copy_to(self, copy):
        """As a snapshot of the disk would."""
        store = self._rig.store
        store.pause()
        shutil.copytree(self._files, copy, dirs_exist_ok=True)
        store.resume()

    def _until_one_is_recorded(self, contents, but):
        """Of the games that the copy has as live, unless the last loss has left nobody playing."""
        live = {key for key, game in contents.games.items() if not game.is_over}
        played = (live - but) & {game for game, *_ in list(self._journal.watches)}
        wait_until(lambda: not played or played & self._recorded().keys(), "a game to be recorded")

    def _until_carried_out(self, targets):
        """A row that was still in the outbox would repeat its revocation by itself."""

        def is_done():
            waiting = asyncio.run(sql(self._rig.database_url, "SELECT player FROM outbox"))
            return {(target.id,) for target in targets}.isdisjoint(waiting)

        wait_until(is_done, "the outbox")

    def _recorded(self):
        return dict(asyncio.run(recorded_games(self._rig.database_url)))

    async def _look(self, loss, targets):
        """At once, for later on a game that had reopened may have ended again."""
        nodes = range(len(self._rig.services.games))
        await asyncio.gather(
            revocations.try_old_tokens(self._rig, self._journal, targets),
            *(self._look_at(loss, *one) for one in product(loss.live_again, nodes)),
        )

    async def _look_at(self, loss, game_id, node):
        async def is_as_recorded():
            game = await client.game(game_id)
            return game.result and game.moves == loss.recorded[game_id]

        async with self._rig.services.client(node, patience=PATIENCE_SECONDS) as client:
            if not await holds_once_sql_has_answered(self._journal, is_as_recorded):
                self._journal.reopened.append(f"{game_id} is not shown as SQL has it")


def _contents_of(files):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(files, Path(folder, _FILES))
        with RedisServer(folder, "--appendonly", "yes") as server:
            return _read(server)


def _read(server):
    contents = Contents()
    with redis.Redis("127.0.0.1", server.port, protocol=2) as store:

        def ends_of(pattern):
            return [name.decode().rpartition(":")[2] for name in store.keys(pattern)]

        for game_id in ends_of("hr:{p*}:game:*"):
            names = keys.PartitionKeys.of(game_id)
            reading = store.pipeline().hgetall(names.game(game_id)).get(names.log(game_id))
            fields, log = reading.execute()
            if fields:  # else it has just expired
                game = StoredGame.of(fields).game
                contents.games[game_id] = GameInRedis(game.seq, moves_in(log), bool(game.result))
        contents.seated = set(ends_of(keys.seating("*")))
        contents.rooms = {code: store.get(keys.room(code)) for code in ends_of(keys.room("*"))}
        for key in ends_of(keys.challenge("*")):
            contents.challenges[key] = store.get(keys.challenge(key))
        for player in ends_of(keys.ticket("*")):
            if (ticket := store.get(keys.ticket(player))) and not Ticket.unpack(ticket).game:
                contents.waiting.append(player)
    return contents
