"""Players who have lost their socket, been removed, or gone to another game."""

from hedgerun.protocol import limits
from hedgerun.storage.live import keys
from tests.support.players import code_of, eventually, refusal, until_online


async def ticket_when(player, status):
    async def ask():
        return (ticket := await player.ticket()).status == status and ticket

    return await eventually(ask)


async def queue_and_lose_the_socket(world, player):
    wire = await world.wire(player)
    await until_online(world.nodes[0], player)
    await player.queue("wallrush-2")
    await wire.close()
    await until_online(world.nodes[0], player, False)


async def test_a_player_who_lost_their_socket_is_paired_only_once_it_is_back(world):
    await world.node(), await world.node("game")
    ada, bo, cy, di = [await world.player() for _ in range(4)]
    await queue_and_lose_the_socket(world, ada)

    await bo.queue("wallrush-2")
    assert await cy.quick_match("wallrush-2") == (await bo.ticket()).game

    await di.queue("wallrush-2"), await world.wire(ada, world.nodes[1])
    assert (await ticket_when(ada, "matched")).game == (await di.ticket()).game


async def test_the_ticket_of_a_player_who_stays_away_ends(world, monkeypatch):
    monkeypatch.setattr("hedgerun.matchmaker.queue.absences.PATIENCE_MS", 50)
    ada, poller = await world.players(2)
    await poller.queue("pointrush-2")
    await queue_and_lose_the_socket(world, ada)

    await ticket_when(ada, "idle")

    assert (await poller.ticket()).status == "waiting"


async def test_a_member_is_connected_until_their_last_socket_closes(world):
    node = await world.node()
    ada, bo = await world.players(2)
    first, _, bos = await world.wire(ada), await world.wire(ada), await world.wire(bo)
    room = await bo.join_room((await ada.open_room()).code)

    await first.close(), await bos.close()

    await until_online(node, bo, False)
    assert [member.connected for member in (await bo.room(room.code)).members] == [True, False]


async def test_a_node_lists_its_players_again_when_the_store_has_lost_the_list(world):
    node = await world.node()
    ada, bo = await world.players(2)
    await world.wire(ada), await until_online(node, ada)
    (name,) = await node.store.call("ZRANGE", keys.ONLINE_NODES, 0, -1)
    assert 0 < await node.store.call("PTTL", keys.online(name.decode())) <= 15_000

    await node.store.call("DEL", keys.online(name.decode()))
    await world.wire(bo)

    await until_online(node, ada)


async def test_a_game_with_clocks_ends_a_waiting_ticket(world):
    ada = await world.player()
    await ada.queue(), await ada.play_computers(clock=False)
    assert (await ada.ticket()).status == "waiting"
    await ada.play_computers(clock=True)
    assert (await ada.ticket()).status == "idle"


async def test_queueing_during_a_quick_match_says_that_it_returns_there(world):
    ada, bo = await world.players(2)
    assert (await ada.queue("wallrush-2")).cause is None
    game = await bo.quick_match("wallrush-2")

    ticket = await ada.queue("pointrush-2")

    assert (ticket.game, ticket.cause) == (game, "already_playing")
    assert [seat.on_leaving for seat in (await ada.game(game)).seats] == ["loses", "loses"]


async def test_a_removed_member_cannot_join_again_but_one_who_left_can(world):
    ada, bo, cy = await world.players(3)
    code = (await ada.open_room()).code
    await bo.join_room(code)
    await cy.join_room(code)

    await ada.remove_member(code, bo.id)
    await cy.leave_room(code)

    assert (await refusal(bo.join_room(code))).cause == "removed"
    assert len((await cy.join_room(code)).members) == 2


async def test_wrong_codes_from_their_address_do_not_shut_a_rooms_own_people_out(world):
    node = await world.node(rate_limits=True)
    ada, bo, stranger = await world.players(3)
    code = (await bo.join_room((await ada.open_room(host_plays=False)).code)).code
    guesses = limits.SHARED_CODE_GUESSES
    await node.store.call("SET", keys.rate(guesses.name, "127.0.0.1"), guesses.most, "EX", 60)

    for outsider in (stranger.join_room(code), stranger.room(code), ada.room("ZZZZZZ")):
        assert await code_of(outsider) == "rate_limited"
    assert (await bo.room(code)).status == "open"
    assert (await ada.start_room(code)).status == "started"
