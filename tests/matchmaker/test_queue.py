import asyncio
from collections import Counter

import pytest

from hedgerun.core import VARIANTS
from hedgerun.storage.formats.tickets_and_rooms import Ticket
from hedgerun.storage.live import keys
from tests.support.players import eventually, game_when


async def matched(player):
    async def ask():
        return (await player.ticket()).game

    return await eventually(ask)


@pytest.mark.parametrize("variant", VARIANTS)
async def test_a_full_table_starts_without_waiting_and_each_player_is_told(world, variant):
    await world.node(), await world.node()
    players = await world.players(VARIANTS[variant].players)
    wires = [await world.wire(player, world.nodes[1]) for player in players]

    await asyncio.gather(*(player.queue(variant) for player in players))

    (game_id,) = {(await wire.expect("matched"))["game"] for wire in wires}
    game = await players[0].game(game_id)
    assert (game.mode, game.variant, game.rated) == ("quick", variant, len(players) == 2)
    assert {seat.player for seat in game.seats} == {player.id for player in players}
    assert game.turn_ms is not None


async def test_nine_people_get_two_full_tables_and_then_one_with_computers(world):
    await world.node(), await world.node()
    players = await world.players(9)
    await asyncio.gather(*(player.queue() for player in players))

    async def eight_are_seated():
        games = Counter([(await player.ticket()).game for player in players])
        return games[None] == 1

    await eventually(eight_are_seated)
    await world.node("matchmaker", quick_match_seconds=0.05)

    tables = Counter([await matched(player) for player in players])
    assert sorted(tables.values()) == [1, 4, 4]
    last = await players[0].game(min(tables, key=tables.get))
    assert [seat.bot for seat in last.seats] == [None, "normal", "normal", "normal"]
    assert len({seat.name for seat in last.seats}) == 4


async def test_a_queue_that_takes_several_passes_leaves_no_table_short(world, monkeypatch):
    monkeypatch.setattr("hedgerun.matchmaker.queue.pairing_loop.TICKETS_A_PASS", 4)
    node = world.idle_node()
    store = node.store

    async def fill(edit):
        for number in range(12):
            ticket = Ticket(
                player=str(number), name="", variant="pointrush-4", since_ms=edit.now_ms
            )
            edit.enqueue(ticket, 60_000)

    await node.storage.lobby.change(fill)

    await world.node("matchmaker", quick_match_seconds=0)

    async def is_empty():
        return await store.call("ZCARD", keys.queue("pointrush-4")) == 0

    await eventually(is_empty)
    assert await store.call("XLEN", keys.HANDOFFS) == 3


async def test_a_player_has_one_ticket_however_they_ask(world):
    await world.node(), await world.node()
    ada, bo = await world.players(2)
    tabs = [await world.client(node, ada.token) for node in world.nodes]
    store, variants = world.nodes[0].store, ["wallrush-2", "pointrush-2"]

    await asyncio.gather(*(tab.queue(variant) for tab in tabs for variant in variants * 2))

    ticket = await ada.ticket()
    queued = [await store.call("ZRANGE", keys.queue(name), 0, -1) for name in variants]
    assert (ticket.status, sorted(map(len, queued))) == ("waiting", [0, 1])
    await ada.queue(ticket.variant)
    assert [await store.call("ZRANGE", keys.queue(name), 0, -1) for name in variants] == queued

    game_id = await bo.quick_match(ticket.variant)
    for variant in variants:
        again = await ada.queue(variant)
        assert (again.status, again.variant, again.game) == ("matched", ticket.variant, game_id)


async def test_a_cancel_that_meets_the_match_leaves_no_silent_seat(world):
    await world.node(quick_match_seconds=0), await world.node(quick_match_seconds=0)
    players = await world.players(24)

    async def queue_and_cancel(number, player):
        await asyncio.sleep(number * 0.004)
        await player.queue()
        await asyncio.sleep(number % 4 * 0.003)
        return (await player.leave_queue()).game

    told = await asyncio.gather(*(queue_and_cancel(*pair) for pair in enumerate(players)))

    async def are_all_created():
        return await world.nodes[0].store.call("XLEN", keys.HANDOFFS) == 0

    await eventually(are_all_created)
    assert [(await player.me()).playing for player in players] == [[g] if g else [] for g in told]


async def test_a_cancel_in_time_frees_the_place(world):
    ada, bo, cy = await world.players(3)
    await ada.queue("wallrush-2")
    assert (await ada.leave_queue()).status == (await ada.leave_queue()).status == "idle"
    await bo.queue("wallrush-2")
    assert await cy.quick_match("wallrush-2") == await matched(bo)
    assert (await ada.ticket()).model_dump(exclude_none=True) == {"status": "idle"}


async def test_a_ticket_is_idle_again_once_its_seat_is_not_playing(world):
    await world.node(quick_match_seconds=0, turn_seconds=600)
    ada = await world.player()
    first = await ada.quick_match()
    await ada.leave(first)
    assert (await ada.ticket()).status == "idle"
    assert await ada.quick_match() != first


async def test_a_damaged_game_does_not_keep_its_player_from_another(world):
    node = await world.node(quick_match_seconds=0)
    ada = await world.player()
    first = await ada.game(await ada.quick_match())
    await node.store.call("HSET", keys.PartitionKeys(0).game(first.id), "state", "?")
    assert await ada.quick_match() != first.id


async def test_the_ticket_of_a_seat_that_a_computer_has_taken_is_idle(world):
    await world.node(turn_seconds=0.02, grace_seconds=0)
    players = await world.players(4)
    wire = await world.wire(players[0])
    await asyncio.gather(*(player.queue() for player in players))
    game_id = (await wire.expect("matched"))["game"]
    await game_when(players[0], game_id, lambda game: game.ply == 8)
    assert (await players[0].ticket()).status == "idle"


async def test_a_game_can_be_read_before_its_hand_off_has_been(world):
    signing_up = await world.node("game")
    ada = await world.player()
    await signing_up.stop()
    lobby = await world.node("matchmaker", quick_match_seconds=0)
    game_id = await (await world.client(lobby, ada.token)).quick_match()
    await lobby.store.call("DEL", keys.HANDOFFS)

    readers = [await world.client(await world.node("game")) for _ in range(2)]
    one, other = await asyncio.gather(*(reader.game(game_id) for reader in readers))

    assert (one.starter, one.seats[0].player) == (other.starter, ada.id)
    started = {"variant": "wallrush-centre", "mode": "quick"}
    assert sum(node.metric("games_started_total", **started) for node in world.nodes) == 1


async def test_an_overdue_or_unreadable_ticket_is_never_seated_and_holds_nobody_up(world):
    node = await world.node(quick_match_seconds=0)
    gone, ada = await world.players(2)
    old = Ticket(player=gone.id, name="Gone", variant="pointrush-4", since_ms=1).pack()
    await node.store.call("SET", keys.ticket(gone.id), old)
    await node.store.call("ZADD", keys.queue("pointrush-4"), 1, old, 2**50, "junk")

    game = await ada.game(await ada.quick_match("pointrush-4"))

    assert [seat.player for seat in game.seats] == [ada.id, None, None, None]
