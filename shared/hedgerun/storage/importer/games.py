"""Recording the games that ended under an earlier release."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

import structlog

from hedgerun.core.game import Setup
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.database.database import BULK_SECONDS
from hedgerun.storage.database.results import save_results
from hedgerun.storage.formats.finished import Cursor, FinishedGame
from hedgerun.storage.formats.stream_entries import Replaced
from hedgerun.storage.importer import formats
from hedgerun.storage.importer.old_redis import OldRedis, batches
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.reader import read_finished, read_game
from hedgerun.storage.storage import Storage
from hedgerun.storage.upgrades import earlier_outcome

T = TypeVar("T")

log = structlog.get_logger()


async def import_games(storage: Storage, old: OldRedis) -> int:
    """In the order that they ended: first all whose ratings have counted, and then the rest."""
    ended: list[Cursor] = []
    for some in batches([name["game"] for name in old.matching(formats.GAME)]):
        ended += await _each(partial(_ending_of, storage), some)
    in_order = [cursor.game for cursor in sorted(ended)]
    for some in batches(in_order):
        counted = await _each(partial(_if_counted, storage, old), some)
        saving = partial(
            save_results, finished=counted, changes_ratings=False, outcome=earlier_outcome
        )
        await storage.database.write(saving, BULK_SECONDS)
    for some in batches(in_order):  # which rates the rest, and lets them all leave Redis
        await _each(storage.recorder.record, some)
    return len(in_order)


async def _ending_of(storage: Storage, game_id: str) -> Cursor | None:
    if (stored := await read_game(storage.store, game_id)) is None or not stored.game.result:
        return None
    if stored.game.is_replaced:
        await _hand_over_takeback(storage, stored.game.setup)
        return None
    return Cursor.at(stored.game)


async def _hand_over_takeback(storage: Storage, replaced: Setup) -> None:
    """While its player still lists the replaced game, the next one may have yet to be created."""
    listed = await asyncio.gather(*map(storage.player_games.unrecorded_ids, replaced.players))
    if any(replaced.id in ids for ids in listed):
        stream = keys.PartitionKeys.of(replaced.id).takebacks
        send(telling := Transaction(), stream, Replaced(game=replaced.id))
        await telling.commit(storage.store)
    else:
        await storage.player_games.discard(replaced)


async def _if_counted(storage: Storage, old: OldRedis, game_id: str) -> FinishedGame | None:
    """A finished game, unless it has yet to change its players' ratings."""
    finished = await read_finished(storage.store, game_id)
    if finished is None or not finished.game.rated:
        return finished
    setup = finished.game.setup
    mark = await storage.store.get(key := formats.counted(setup.variant.id, game_id))
    if mark is None:
        return finished if len(setup.players) < 2 else None  # an erasure has counted it first
    counted = await old.read(formats.Counted, key) if mark != b"1" else None
    return finished._replace(rating_changes=counted.changes if counted else ())


async def _each(work: Callable[[str], Awaitable[T | None]], ids: Sequence[str]) -> list[T]:
    async def unless_damaged(game_id: str) -> T | None:
        try:
            return await work(game_id)
        except UnreadableError as fault:
            log.error("a game cannot be imported", game=game_id, cause=str(fault))
            return None

    return [one for one in await asyncio.gather(*map(unless_damaged, ids)) if one]
