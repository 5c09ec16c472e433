"""Crowds and floods on the socket: what they share, what they pay, and whom they wait for."""

import asyncio

import pytest

from hedgerun.game.socket import pacing
from hedgerun.protocol import limits
from hedgerun.runtime.process.lane import Lane
from hedgerun.runtime.sockets.outbox import Flusher, Outbox, Outgoing
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.partition import Partition
from tests.support.wire import events_in

HERE = "127.0.0.1"


async def use_up(node, rate, whose):
    await node.store.call("SET", keys.rate(rate.name, whose), rate.most, "EX", rate.seconds)
    node.storage.limiter._shares.pop((rate.name, whose), None)  # what the node has taken ahead


def calls_of(monkeypatch, owner, name):
    calls, method = [], getattr(owner, name)

    def counted(self, *arguments):
        calls.append(arguments)
        return method(self, *arguments)

    monkeypatch.setattr(owner, name, counted)
    return calls


async def long_game(player):
    game = await player.play_on_one_device("pointrush-2")
    for ply, move in enumerate(["f2", "f10", "f1", "f11"] * 16):
        await player.move(game.id, ply, move)
    return game


class Connection:
    def __init__(self, name, written):
        self._name, self._written = name, written

    def send(self, data):
        self._written.append((self._name, data))
        return len(data)


async def test_a_crowd_shares_its_loads_and_each_of_it_sees_every_move(world, monkeypatch):
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    crowd = [await world.wire() for _ in range(80)]
    loads = calls_of(monkeypatch, Partition, "load")

    for wire in crowd:
        await wire.send("watch", game=game.id)
    for wire in crowd:
        await wire.expect("snapshot")
    assert len(loads) < len(crowd) / 3

    own = await world.watching(game, ada, prompts=True)
    assert all(seat["connected"] for seat in own.snapshot["seats"])
    for ply, move in enumerate(["f2", "f10"]):
        await ada.move(game.id, ply, move)
    await own.until("prompt", ply=2)
    for wire in crowd:
        told = await wire.until("moved", ply=1)
        assert [message["type"] for message in told] == ["presence"] * 2 + ["moved"] * 2


async def test_a_crowd_is_written_to_after_other_sockets_and_each_sockets_order_holds():
    flusher, written = Flusher(), []
    crowd = [Outbox(Connection(n, written), None, flusher, binary=False) for n in range(500)]
    first, second = Outgoing({"n": 1}), Outgoing({"n": 2})
    for outbox in crowd:
        outbox.send_unhurried(first)
    crowd[-1].send(second)

    await asyncio.sleep(0)
    assert len(written) < 100
    assert written[-1] == (499, first.frame(False) + second.frame(False))
    for _ in crowd:
        await asyncio.sleep(0)
    assert sorted(name for name, _ in written) == list(range(500))


async def test_a_player_resumes_whatever_others_at_the_address_have_used_up(world):
    await world.node()
    ada = await world.player()
    game = await long_game(ada)
    node = await world.node(rate_limits=True)
    for rate in (limits.REQUESTS, limits.WORK):
        await use_up(node, rate, HERE)

    wire = await world.wire(ada, node)
    await wire.send("watch", game=game.id, after=0)
    await wire.send("watch", game=game.id, after=0)
    await wire.send("move", game=game.id, ply=64, move="f2")

    assert len(events_in(await wire.drain())) == 2 * 64 + 1


async def test_a_spectator_pays_for_a_long_catch_up_and_a_player_for_each_watch(world):
    node = await world.node(rate_limits=True)
    ada = await world.player()
    game = await long_game(ada)
    await use_up(node, limits.WORK, HERE)
    await use_up(node, limits.WATCHES, ada.id)

    for player, rate in [(None, limits.WORK), (ada, limits.WATCHES)]:
        wire = await world.wire(player)
        await wire.send("watch", game=game.id, after=0)
        assert rate.name in (await wire.expect("error"))["detail"]
    await world.watching(game)


@pytest.mark.parametrize(
    ("frame", "turns"),
    [
        ('{"type": "ping"}', 4),
        ('{"type": "unwatch", "game": "GAME"}', 4),
        ("nonsense", 4),
        ('{"type": "move", "game": "GAME", "ply": 0, "move": "f2"}', 3),
        ('{"type": "move", "game": "GAME", "ply": PLY, "move": "MOVE"}' + " " * 600, 5),
        ('{"type": "move", "game": "GAME", "ply": PLY, "move": "MOVE"}', 0),
    ],
    ids=["pings", "unwatches", "refusals", "repeats", "long frames", "moves"],
)
async def test_frames_in_a_row_wait_their_turn_unless_they_are_moves(
    world, monkeypatch, frame, turns
):
    monkeypatch.setattr(pacing, "_CALM_SECONDS", 600)
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    wire = await world.watching(game, ada)
    taken = calls_of(monkeypatch, Lane, "turn")

    for ply, move in enumerate(["f2", "f10", "f3", "f9", "f4"]):
        text = frame.replace("PLY", str(ply)).replace("MOVE", move).replace("GAME", game.id)
        await wire.socket.send_str(text)
    await wire.send("watch", game=game.id)
    await wire.until("snapshot")

    assert len(taken) - 1 == turns  # the watch takes one
