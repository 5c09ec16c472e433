import asyncio

import pytest

from hedgerun.storage.live.keys import PartitionKeys
from tests.support.players import game_when


def connected(game):
    return [seat.connected for seat in game.seats]


@pytest.mark.parametrize("second_node", [0, 1], ids=["one node", "two nodes"])
async def test_a_player_is_away_only_when_their_last_socket_is_gone(world, second_node):
    await world.node(), await world.node()
    ada, bo = await world.players(2)
    game = await world.room_game("pointrush-2", [ada, bo])
    bos = await world.watching(game, bo)

    old = await world.watching(game, ada)
    new = await world.watching(game, ada, world.nodes[second_node])
    assert (await bos.expect("presence"))["connected"]
    await old.close()
    await new.send("move", game=game.id, ply=0, move="f2")

    assert "presence" not in [message["type"] for message in await bos.until("moved")]
    assert connected(await bo.game(game.id)) == [True, True]
    await new.send("unwatch", game=game.id)
    assert await bos.next("presence") == {
        "type": "presence",
        "game": game.id,
        "seat": 0,
        "connected": False,
    }
    assert (await bo.game(game.id)).seats[0].state == "playing"


async def test_four_who_connect_at_once_all_show_and_a_wrong_token_changes_nothing(world):
    await world.node(), await world.node()
    players = await world.players(4)
    game = await world.room_game("wallrush-centre", players)
    fifth = await world.wire(hello=False)

    await asyncio.gather(
        *(world.watching(game, one, world.nodes[n % 2]) for n, one in enumerate(players)),
        fifth.send("hello", token=players[0].id + ".wrong"),
    )

    assert (await fifth.expect("error"))["code"] == "unauthorized"
    for node in world.nodes:
        late = await world.wire(node=node)
        await late.send("watch", game=game.id, after=0)
        shown = [message for message in await late.drain() if message["type"] == "presence"]
        assert [message["connected"] for message in shown] == [True] * 4


async def test_a_spectator_changes_nobodys_presence(world):
    ada, outsider = await world.players(2)
    game = await ada.play_computers("pointrush-2")
    await world.watching(game), await world.watching(game, outsider)
    assert connected(await ada.game(game.id)) == [False, True]


async def test_the_players_of_a_node_that_stops_show_as_away(world):
    staying, stopping = await world.node(), await world.node()
    ada, bo = await world.players(2)
    game = await world.room_game("pointrush-2", [ada, bo])
    await world.watching(game, bo, stopping)
    adas = await world.watching(game, ada, staying)

    await stopping.stop()

    assert not (await adas.next("presence", seat=1))["connected"]


async def test_presence_ends_with_the_lease_of_a_node_that_died(world):
    node = await world.node()
    ada, bo = await world.players(2)
    game = await world.room_game("pointrush-2", [ada, bo])
    keys = PartitionKeys(0)
    await node.store.call("ZADD", keys.nodes, 2**50, "dead")
    await node.store.call("HSET", keys.game(game.id), "audience", f"dead={0b10}")
    adas = await world.watching(game, ada)
    assert adas.snapshot["seats"][1]["connected"]

    await node.store.call("ZADD", keys.nodes, 1, "dead")

    assert not (await adas.next("presence", seat=1))["connected"]
    await game_when(bo, game.id, lambda game: connected(game) == [True, False])
