"""A game whose log and state disagree, as half of a torn commit leaves it."""

import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from hedgerun.core.commands import Leave, Move
from hedgerun.core.events import Moved
from hedgerun.core.game import Game
from hedgerun.core.step import step
from hedgerun.storage.formats.games import pack_state
from hedgerun.storage.live.games.rebuild import rebuilt
from hedgerun.storage.live.keys import PartitionKeys
from tests.support.games import BOXED_IN
from tests.support.players import code_of, eventually, play_to_the_end
from tests.support.sqlite import new_sqlite
from tests.support.stores import append_only_file, last_move_in
from tests.support.table import Table, random_table
from tests.support.world import World

KEYS = PartitionKeys(0)
SEEDS = range(12)


def commits_of(table):
    """The state, the log so far and the time, after each command."""
    game, log = Game.start(table.game.setup), []
    commits = [(game, log, game.turn_started_ms)]
    for command, now_ms, outages in table.history:
        game, events = step(game, command, now_ms, outages)
        commits.append((game, log := log + events, now_ms))
    return commits


@cache
def some_steps(seed):
    """The commits before and after a few commands of a game, and its last commit."""
    commits = commits_of(random_table(seed))
    steps = list(pairwise(commits))
    unusual = [(a, b) for a, b in steps if len(b[1]) > len(a[1]) + 1]
    return [steps[0], random.Random(seed).choice(steps), *unusual], commits[-1]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_events_of_a_torn_commit_are_dropped_and_all_that_followed_are_kept(seed):
    steps, (state, log, _) = some_steps(seed)
    for (game, so_far, now_ms), _ in steps:
        commands = [Leave(game.setup.players[0])]
        if player := game.player_to_move:
            commands.append(Move(player, game.position.ply, game.position.legal_moves()[0]))
        for command in commands:
            _, torn = step(game, command, now_ms)
            whole, events = rebuilt(state, so_far + torn + log[len(so_far) :], 0)

            assert (whole, len(events)) == (state, len(log))
            assert moves_in(events) == moves_in(log)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_commit_whose_events_are_missing_gets_them_from_its_state(seed):
    for (_, so_far, _), (state, log, _) in some_steps(seed)[0]:
        assert rebuilt(state, so_far, 0) == (state, log)


def test_passes_that_a_missing_move_forced_are_found_too():
    table = Table("wallrush-centre")
    table.play(BOXED_IN)
    (_, so_far, _), (state, log, _) = commits_of(table)[-2:]

    assert [event.move for event in log[len(so_far) :]] == ["i6", "pass"]
    assert rebuilt(state, so_far, 0) == (state, log)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_state_that_is_behind_its_log_is_played_forward(seed):
    for (behind, _, _), (state, log, _) in some_steps(seed)[0]:
        game, events = rebuilt(behind, log, 7)

        assert events == log
        # No event says what a bank held when somebody left.
        assert pack_state(game) == pack_state(
            replace(state, turn_started_ms=7, outages_ms=0, banks_ms=game.banks_ms)
        )


def test_a_log_that_lacks_several_moves_is_not_guessed_at():
    table = Table("pointrush-2")
    table.play("f2 f10 f3 f9")

    assert [rebuilt(table.game, table.events[:count], 0) for count in range(3)] == [None] * 3


def moves_in(events):
    return [event for event in events if isinstance(event, Moved)]


async def test_a_game_plays_on_after_redis_has_applied_half_of_a_torn_move(durable_redis, tmp_path):
    async with World(durable_redis.url, database := new_sqlite()) as world:
        ada = await world.player()
        game = await ada.play_on_one_device("pointrush-2", clock=False)
        await ada.move(game.id, 0, "f2"), await ada.move(game.id, 1, "a1h")
    durable_redis.stop()
    file = append_only_file(tmp_path / "redis")
    start, end = last_move_in(data := file.read_bytes())
    file.write_bytes(data[:start])
    async with World(durable_redis.start().url, database) as world:
        await (await world.client(token=ada.token)).move(game.id, 1, "f10")
    durable_redis.stop()
    # The torn move comes back, before the one that took its place.
    file.write_bytes(data[:end] + file.read_bytes()[start:])

    async with World(durable_redis.start().url, database) as world:
        ada = await world.client(token=ada.token)
        assert (await ada.game(game.id)).moves == ["f2", "f10"]
        assert (await play_to_the_end(ada, game.id)).result.reason == "goal"


async def test_an_ending_that_reached_only_the_state_is_logged_filed_and_expires(world):
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    await ada.move(game.id, 0, "f2")
    store, state = world.nodes[0].store, await world.nodes[0].storage.games.read(game.id)
    ended, _ = step(state, Leave(ada.id), state.turn_started_ms)
    await store.call("HSET", KEYS.game(game.id), "revision", "torn", "state", pack_state(ended))

    async def is_put_away():
        lives = [await store.call("PTTL", key(game.id)) for key in (KEYS.game, KEYS.log)]
        return -1 not in lives and (await ada.history(ada.id)).games

    assert [event.type for event in await ada.events(game.id)] == ["moved", "ended"]
    assert [one.id for one in await eventually(is_put_away)] == [game.id]


async def test_a_game_that_cannot_be_rebuilt_is_left_as_it_is(world):
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    await ada.move(game.id, 0, "f2"), await ada.move(game.id, 1, "f10")
    store = world.nodes[0].store
    await store.call("DEL", KEYS.log(game.id))
    await store.call("HSET", KEYS.game(game.id), "revision", "damaged")

    assert await code_of(ada.game(game.id)) == "unavailable"
    assert await store.call("HGET", KEYS.game(game.id), "revision") == b"damaged"
