"""Clocks as the service runs them. What each timeout brings is tested on the core."""

import asyncio

import pytest

from hedgerun.client import ApiError
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.formats.stream_entries import BotAnswer
from hedgerun.storage.live.games.reader import read_game
from hedgerun.storage.live.keys import PartitionKeys
from tests.support.players import code_of, eventually, game_when
from tests.support.wire import events_in

KEYS = PartitionKeys(0)
BRISK = {"turn_seconds": 0.05, "grace_seconds": 0}


async def test_with_nobody_connected_two_nodes_play_each_timeout_once(world):
    await world.node(**BRISK), await world.node(**BRISK)
    players = await world.players(4)
    games = [await world.room_game("pointrush-4", players) for _ in range(3)]

    plies = 0
    for begun in games:
        game = await game_when(players[0], begun.id, lambda game: game.result)
        *moves, _ = await players[0].events(game.id)
        assert [(event.ply, event.by) for event in moves] == [(n, "timeout") for n in range(17)]
        plies += game.ply

    async def are_all_counted():
        return sum(node.metric("moves_total", by="timeout") for node in world.nodes) == plies

    await eventually(are_all_counted)


async def test_reconnecting_never_moves_the_deadline(world):
    node = await world.node()
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    deadline = await node.store.call("ZSCORE", KEYS.deadlines, game.id)
    revision = await node.store.call("HGET", KEYS.game(game.id), "revision")

    for _ in range(10):
        await (await world.watching(game, ada, prompts=True)).close()

    assert await node.store.call("ZSCORE", KEYS.deadlines, game.id) == deadline
    assert await node.store.call("HGET", KEYS.game(game.id), "revision") == revision


async def test_when_a_winning_move_meets_its_timeout_everyone_sees_the_same_one(world):
    await world.node(turn_seconds=0.15, grace_seconds=0), await world.node()
    ada = await world.player()

    async def race(offset_seconds):
        game = await ada.play_on_one_device("pointrush-2")
        wires = [await world.wire(node=node) for node in world.nodes]
        for wire in wires:
            await wire.send("watch", game=game.id, after=0)
        seen = await wires[0].until("moved", ply=7)
        await asyncio.sleep(0.15 + offset_seconds)
        try:
            by = (await ada.move(game.id, 8, "f6")).by
        except ApiError as refusal:
            by = {"stale_ply": "timeout"}[refusal.code]
        here, there = events_in(seen + await wires[0].until("ended")), await wires[1].until("ended")
        assert here == events_in(there)
        assert [(event["ply"], event["by"]) for event in here[8:-1]] == [(8, by)]

    await asyncio.gather(*(race(offset / 1000) for offset in range(-12, 13, 4)))


async def test_an_empty_bank_takes_the_pawn_off_the_board(world):
    await world.node(bank_seconds=0.05, grace_seconds=0)
    ada = await world.player()
    begun = await ada.play_computers("pointrush-3")

    game = await game_when(ada, begun.id, lambda game: game.ply == 1)

    seat = game.seats[0]
    assert (seat.state, seat.pawn, seat.distance, seat.bank_ms) == ("out", None, None, 0)
    assert (game.moves, game.turn, game.result) == (["out"], 1, None)
    assert (await ada.position(await ada.record(game.id))).pawns == [None, "a6", "f11"]


async def test_a_reclaim_restarts_the_turn_and_drops_the_computers_late_answer(world):
    node = await world.node(turn_seconds=0.05, grace_seconds=0)
    players = await world.players(4)
    begun = await world.room_game("wallrush-centre", players)
    game = await game_when(players[0], begun.id, lambda game: game.ply == 8)
    mover = players[game.turn]
    wire = await world.watching(game, mover, prompts=True)

    reclaimed = await mover.reclaim(game.id)
    late = Transaction()
    send(late, KEYS.answers, BotAnswer(game=game.id, ply=8, move="a1h", due_ms=0))
    await late.commit(node.store)

    assert (reclaimed.seats[game.turn].state, reclaimed.seats[game.turn].bot) == ("playing", None)
    told = await wire.until("moved")
    assert [message["type"] for message in told][:3] == ["seat_changed", "clock", "prompt"]
    assert told[-1]["by"] == "timeout"

    async def is_consumed():
        return await node.store.call("XLEN", KEYS.answers) == 0

    await eventually(is_consumed)
    assert (await mover.game(game.id)).walls == []


async def test_with_no_computers_running_the_game_service_plays_their_turns(world, monkeypatch):
    monkeypatch.setattr("hedgerun.core.clocks.BOT_PATIENCE_MS", 20)
    node = await world.node(bot_pace_seconds=0)
    ada = await world.player()
    game = await ada.play_computers("pointrush-3")

    await ada.move(game.id, 0, "f2")

    await game_when(ada, game.id, lambda game: game.turn == 0)
    moves = [(event.move, event.by) for event in await ada.events(game.id, after=1)]
    assert moves == [("b6", "bot"), ("f10", "bot")]
    assert node.metric("fallback_moves_total") == 2


@pytest.mark.parametrize(
    ("turn_seconds", "down_seconds"), [(1.5, 1.8), (60, 0.6)], ids=["a whole turn", "a moment"]
)
async def test_a_short_turn_starts_again_after_every_game_node_was_down(
    world, turn_seconds, down_seconds
):
    first = await world.node(turn_seconds=turn_seconds, grace_seconds=0, bank_seconds=900)
    ada = await world.player()
    begun = await ada.play_on_one_device("pointrush-2")
    await first.stop()
    before = (await read_game(world.idle_node().store, begun.id)).game
    await asyncio.sleep(down_seconds)

    back_at = asyncio.get_running_loop().time()
    game = await (await world.client(await world.node())).game(begun.id)
    since_ms = (asyncio.get_running_loop().time() - back_at) * 1000 + 5

    # Whatever this machine's speed, no more has been spent than has passed since the return.
    assert game.ply - before.position.ply <= since_ms / (turn_seconds * 1000)
    assert sum(before.banks_ms) - sum(seat.bank_ms for seat in game.seats) <= since_ms


async def test_a_late_move_is_refused_and_its_timeout_shown_though_no_timer_has_fired(
    world, monkeypatch
):
    async def never(*_):
        pass

    monkeypatch.setattr("hedgerun.game.referee.timers.Timers._tick", never)
    await world.node(**BRISK)
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    wire = await world.watching(game)
    await game_when(ada, game.id, lambda game: game.turn_ms == 0)

    assert await code_of(ada.move(game.id, 0, "a1h")) == "stale_ply"

    moved = await wire.expect("moved")
    assert (moved["move"], moved["by"]) == ("f2", "timeout")
