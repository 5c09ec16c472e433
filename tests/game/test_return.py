"""Outages as the service counts them. What they give back is tested on the core."""

import asyncio
from dataclasses import replace

import msgpack
import pytest

from hedgerun.core import clocks
from hedgerun.storage.formats.games import pack_state
from hedgerun.storage.live.games.reader import read_game
from hedgerun.storage.live.keys import PartitionKeys
from tests.support.players import eventually, game_when
from tests.support.world import every_store

KEYS = PartitionKeys(0)
BANK_MS = 300_000
HOUR_MS = 3_600_000


@pytest.fixture(autouse=True)
def a_long_wait(monkeypatch):
    monkeypatch.setattr(clocks, "RETURN_MS", 600_000)


async def have_an_outage(node, lasting_ms=HOUR_MS):
    """As a node finds it: the heartbeat is old. Returns when the outage ended."""
    before = await node.store.call("HGET", KEYS.pulse, "resumed")
    now_ms = await node.store.now_ms(KEYS.pulse)
    await node.store.call("HSET", KEYS.pulse, "beat", now_ms - lasting_ms)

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


async def daily_game(node, player, hours_ago, fields=slice(None)):
    """One of 72 hours a move, whose turn began so long ago. `fields` are those of its state."""
    begun = await player.play_on_one_device("wallrush-2", turn_seconds=72 * 3_600)
    game = (await read_game(node.store, begun.id)).game
    game = replace(game, turn_started_ms=game.turn_started_ms - hours_ago * HOUR_MS)
    state = msgpack.packb(msgpack.unpackb(pack_state(game))[fields])
    await node.store.call("HSET", KEYS.game(begun.id), "state", state, "revision", "aged")
    return begun.id


async def hours_left(player, game_id):
    return round((await player.game(game_id)).turn_ms / HOUR_MS)


async def start_after(world, hours_ago, **pulse):
    """A node that finds a pulse. Its times are in hours before now."""
    store = world.idle_node().store
    now_ms = await store.now_ms(KEYS.pulse)
    await store.call("DEL", KEYS.pulse)
    for name, hours in {"beat": hours_ago, **pulse}.items():
        await store.call("HSET", KEYS.pulse, name, now_ms - hours * HOUR_MS)
    return await world.node()


@every_store
async def test_outages_add_up_within_a_turn_and_write_no_game(world):
    node = await start_after(world, 5, resumed=100)
    ada = await world.player()
    game_id = await daily_game(node, ada, hours_ago=30)
    await world.watching(await ada.game(game_id), ada)

    await have_an_outage(node, 2 * HOUR_MS)
    await have_an_outage(node, 7 * HOUR_MS)

    assert await hours_left(ada, game_id) == 72 - 30 + 2 + 7
    assert round((await ada.live_games())[0].turn_ms / HOUR_MS) == 72 - 30 + 2 + 7
    assert await node.store.call("HGET", KEYS.game(game_id), "revision") == b"aged"


async def test_a_turn_that_the_last_release_had_started_again_goes_on_from_then(world):
    first = await world.node()
    ada = await world.player()
    restarted = await daily_game(first, ada, hours_ago=200, fields=slice(-1))
    later = await daily_game(first, ada, hours_ago=10, fields=slice(-1))
    await first.stop()

    reader = await world.client(await start_after(world, 2, resumed=24))

    assert await hours_left(reader, restarted) == 72 - 24 + 2
    assert await hours_left(reader, later) == 72 - 10 + 2
