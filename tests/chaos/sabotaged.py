"""`hedgerun`, broken on purpose in ways that the checker must notice."""

import sys
from asyncio import CancelledError, ensure_future, wait_for
from contextlib import suppress

from hedgerun.cli.main import main
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Store
from hedgerun.storage import recorder
from hedgerun.storage.database import results
from hedgerun.storage.live.games import partition
from hedgerun.storage.rollback import Rollback
from hedgerun.storage.storage import Storage


def say_yes_and_commit_nothing():
    """Twice in each game, once all have moved: a game in which someone never did is not rated."""
    honest = "if stored == revision then"
    lying = """if stored == revision or stored == expected and extras == ''
        and ({[6] = true, [9] = true})[call('HINCRBY', game, 'commits', 1)] then"""
    source = partition._COMMIT.source
    assert honest in source
    partition._COMMIT = Script("hedgerun.storage.live.lua")
    partition._COMMIT.source = source.replace(honest, lying)


def ask_sql_before_each_commit():
    open_partition = Storage.open_partition

    def open_a_slow_one(storage, *arguments):
        async def ask_and_commit(change):
            with suppress(UnavailableError, TimeoutError):
                await wait_for(storage.finished_games.among(["any"]), 0.8)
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


def drop_some_results_and_count_the_others_twice():
    save, tally, rate = recorder.save_results, results._add_to_tallies, results._rate

    async def save_some(connection, finished):
        dropped = [one for one in finished if _is_dropped(one.game)]
        return dropped + await save(connection, [one for one in finished if one not in dropped])

    async def rate_twice(connection, games, people):
        return await rate(connection, await rate(connection, games, people), people)

    recorder.save_results, results._rate = save_some, rate_twice
    results._add_to_tallies = lambda connection, games, outcome: tally(
        connection, 2 * games, outcome
    )


def _is_dropped(game):
    """The crowd's games against computers. Each run has some, and no other damage needs them."""
    return game.setup.terms.mode == "computer" and game.setup.terms.speed is not None


def believe_an_older_redis():
    async def do_nothing(*_):
        pass

    Rollback.drop_reopened_games = Rollback._repeat_revocations = do_nothing
    Store.failed_at_ms = property(lambda _: 0, lambda *_: None)


if __name__ == "__main__":
    say_yes_and_commit_nothing()
    ask_sql_before_each_commit()
    drop_some_results_and_count_the_others_twice()
    believe_an_older_redis()
    sys.exit(main())
