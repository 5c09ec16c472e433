"""`hedgerun`, broken on purpose in ways that the checker must notice."""

import sys
from asyncio import CancelledError, ensure_future
from contextlib import suppress
from itertools import count

from hedgerun.cli.main import main
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.redis.scripts import Script
from hedgerun.storage.database import copier, games
from hedgerun.storage.live.games import partition
from hedgerun.storage.storage import Storage


def now_and_then_say_yes_and_commit_nothing():
    honest = "if stored == revision then"
    source = partition._COMMIT.source
    assert honest in source
    partition._COMMIT = Script("hedgerun.storage.live.lua")
    lying = "if stored == revision or (expected ~= '' and string.sub(revision, -1) == '0') then"
    partition._COMMIT.source = source.replace(honest, lying)


def ask_sql_before_each_commit():
    """Only the count of failed calls shows this, for a dead database refuses at once."""
    open_partition = Storage.open_partition

    def open_a_slow_one(storage, *arguments):
        async def ask_and_commit(change):
            with suppress(UnavailableError):
                await storage.archive.games.read("any")
            return await commit(change)

        def ask_and_commit_then(change, then):
            def answer(task):
                then(CancelledError() if task.cancelled() else task.exception() or task.result())

            ensure_future(ask_and_commit(change)).add_done_callback(answer)

        opened = open_partition(storage, *arguments)
        opened.commit_then = ask_and_commit_then
        commit, opened.commit = opened.commit, ask_and_commit
        return opened

    Storage.open_partition = open_a_slow_one


def drop_every_third_game_and_tally_the_others_twice():
    save, tallies_of, numbers = copier.save_games, games.tallies_of, count()
    copier.save_games = lambda to, some: save(to, [one for one in some if next(numbers) % 3])
    games.tallies_of = lambda some: tallies_of(2 * list(some))


if __name__ == "__main__":
    now_and_then_say_yes_and_commit_nothing()
    ask_sql_before_each_commit()
    drop_every_third_game_and_tally_the_others_twice()
    sys.exit(main())
