"""After an outage, the interrupted turn waits for its player. The rule is tested on the core."""

import asyncio

import pytest

from hedgerun.core import clocks
from hedgerun.storage.live.games.reader import read_game
from hedgerun.storage.live.keys import PartitionKeys
from tests.support.players import eventually, game_when

KEYS = PartitionKeys(0)
BANK_MS = 300_000


@pytest.fixture(autouse=True)
def a_long_wait(monkeypatch):
    monkeypatch.setattr(clocks, "RETURN_MS", 600_000)


async def have_an_outage(node):
    """As a node finds it: the heartbeat is old. Returns when the outage ended."""
    before = await node.store.call("HGET", KEYS.pulse, "resumed")
    await node.store.call("HSET", KEYS.pulse, "beat", 1)

    async def ended():
        after = await node.store.call("HGET", KEYS.pulse, "resumed")
        return after != before and int(after)

    return await eventually(ended)


async def test_the_clocks_stand_until_the_mover_is_back_on_any_node(world):
    node = await world.node()
    await world.node()
    ada, bo = await world.players(2)
    game = await world.room_game("pointrush-2", [ada, bo])
    await have_an_outage(node)

    rival = await world.watching(game, bo)
    await asyncio.sleep(0.05)
    waiting = await bo.game(game.id)
    assert waiting.seats[0].bank_ms == BANK_MS
    assert 0 < waiting.resumes_in_ms <= clocks.RETURN_MS

    back_ms = await node.store.now_ms(KEYS.pulse)
    await world.watching(game, ada, world.nodes[1])
    started_ms = (await read_game(node.store, game.id)).game.turn_started_ms
    assert back_ms - 1_000 < started_ms < back_ms + 60_000
    await rival.next("clock")
    await game_when(bo, game.id, lambda game: game.seats[0].bank_ms < BANK_MS)

    await world.watching(game, ada)
    assert (await read_game(node.store, game.id)).game.turn_started_ms == started_ms


async def test_a_mover_whose_socket_outlived_the_outage_is_back_at_once(world):
    node = await world.node()
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    await world.watching(game, ada)

    resumed_ms = await have_an_outage(node)

    async def has_started_again():
        return (await read_game(node.store, game.id)).game.turn_started_ms >= resumed_ms

    await eventually(has_started_again)


async def test_watchers_are_told_when_the_wait_ends_with_nobody_back(world, monkeypatch):
    monkeypatch.setattr(clocks, "RETURN_MS", 1_000)
    node = await world.node()
    game = await (await world.player()).play_on_one_device("pointrush-2")
    spectator = await world.watching(game)

    await have_an_outage(node)

    while (await spectator.expect("clock"))["banks_ms"][0] == BANK_MS:
        pass


async def test_a_wait_that_outlasts_the_old_deadline_moves_the_deadline(world):
    node = await world.node()
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    resumed_ms = await have_an_outage(node)

    await node.store.call("ZADD", KEYS.deadlines, 1, game.id)

    async def is_moved():
        deadline_ms = await node.store.call("ZSCORE", KEYS.deadlines, game.id)
        return float(deadline_ms) == resumed_ms + 600_000 + 32_500

    await eventually(is_moved)
