"""Whole tournaments through a server, and the faults that others have had in them."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from hedgerun.storage.live import keys
from hedgerun.storage.live.games.rewriting import rewrite_setup
from tests.support.archives import until_no_trace
from tests.support.players import code_of, eventually, until_online
from tests.support.tournaments import play_out, points_of, started, when, win
from tests.support.world import SERVER_KEY, every_store


@every_store
async def test_a_swiss_runs_to_its_end_on_two_matchmakers(world):
    await world.node(), await world.node()
    host, *players = await world.players(4)
    wire = await world.wire(players[0])

    cup = await started(host, players, rounds=3, break_seconds=0)

    game = await host.game(cup.playing[0].game)
    assert (cup.status, cup.round, cup.byes, cup.you) == ("running", 1, [players[2].id], None)
    assert (game.mode, game.tournament, game.public, game.turn) == ("tournament", cup.id, False, 0)
    over = await play_out(cup, players)
    assert [(row.rank, row.name, row.points, row.tiebreaks) for row in over.standings] == [
        (1, "P1", 3, [3, 2]),
        (2, "P2", 2, [4, 1]),
        (3, "P3", 1, [5, 0]),
    ]
    tables = [table for one in await host.rounds(cup.id) for table in one.tables]
    assert [one for one in await wire.drain() if one["type"] == "matched"] == [
        {"type": "matched", "game": table.game, "tournament": cup.id}
        for table in tables
        if players[0].id in table.players
    ]


async def test_each_cell_of_a_round_robin_agrees_with_its_game_whoever_had_which_seat(world):
    players = await world.players(4)
    cup = await started(players[0], players, "round_robin", break_seconds=0)

    over = await play_out(cup, players)

    assert points_of(over) == {"P0": 3, "P1": 2, "P2": 1, "P3": 0}
    tables = [table for one in await players[0].rounds(cup.id) for table in one.tables]
    assert {tuple(table.points) for table in tables} == {(1, 0), (0, 1)}
    for table in tables:
        game = await players[0].game(table.game)
        assert table.players == [seat.player for seat in game.seats]
        assert table.points[game.result.winner] == 1
        assert table.entries == [int(seat.name[1]) for seat in game.seats]


async def test_the_standings_wait_for_a_slow_last_game(world):
    players = await world.players(4)
    cup = await started(players[0], players, rounds=1)
    quick, slow = cup.playing

    await win(quick, players)
    waiting = await when(players[0], cup, lambda view: view.tables_playing == 1)

    assert (waiting.status, waiting.waits_for, waiting.ended_at) == ("running", "games", None)
    assert [table.points for table in (await players[0].rounds(cup.id))[0].tables] == [[1, 0], None]
    await win(slow, players)
    over = await when(players[0], cup, lambda view: view.status == "over")
    assert sum(points_of(over).values()) == 2


async def test_when_one_of_three_arena_players_goes_offline_the_other_two_meet_again(world):
    players = await world.players(3)
    wires = {one.id: await world.wire(one) for one in players}
    for player in players:
        await until_online(world.nodes[0], player)
    cup = await started(players[0], players, "arena")
    (first,) = cup.playing
    (gone,) = [one for one in players if one.id not in first.players]
    await wires[gone.id].close()
    await until_online(world.nodes[0], gone, False)

    await win(first, players)

    again = await when(gone, cup, lambda view: view.playing and view.playing != [first])
    assert again.playing[0].players == first.players[::-1]
    assert (again.you.active, again.you.online, again.online) == (True, False, 2)
    await world.wire(gone)
    await until_online(world.nodes[0], gone)
    await win(again.playing[0], players)
    await when(gone, cup, lambda view: view.you.game)


async def test_stalling_past_an_arenas_end_gains_nothing(world):
    players = await world.players(2)
    cup = await started(players[0], players, "arena", minutes=0.01)

    ending = await when(players[0], cup, lambda view: view.is_ending)
    assert (ending.status, ending.ends_in_ms) == ("running", 0)
    assert await code_of((await world.player()).join_tournament(cup.id)) == "tournament_closed"

    assert points_of(await play_out(cup, players)) == {"P0": 1, "P1": 0}
    assert [len(one.tables) for one in await players[0].rounds(cup.id)] == [1]


@pytest.mark.parametrize("lost", ["before the seating", "the game"])
async def test_after_a_kill_or_a_loss_each_table_gets_exactly_one_game(world, lost):
    games = await world.node("game", "archive")
    first = await world.node("matchmaker")
    players = [await world.player(f"P{n}", games, matchmaker_url=first.url) for n in range(4)]
    if lost == "before the seating":
        await games.stop()  # so that nothing is made of the seatings
    cup = await started(players[0], players, rounds=1)
    ids = [table.game for table in cup.playing]
    if lost == "the game":
        await asyncio.gather(*map(players[0].game, ids))
        await games.stop()
    await first.stop()
    store = world.idle_node().store
    await store.call("FLUSHALL")

    nodes = await asyncio.gather(world.node(), world.node())

    await eventually(lambda: nodes[0].storage.games.read(ids[0]))
    back = [await world.client(nodes[n % 2], one.token) for n, one in enumerate(players)]
    for client, player in zip(back, players, strict=True):
        client.id = player.id
    assert sum(points_of(await play_out(cup, back)).values()) == 2
    assert await store.call("XLEN", keys.NOTICES) == 2, "Each table is told once."
    histories = [await one.history(one.id) for one in back]
    assert sorted(game.id for one in histories for game in one.games) == sorted(2 * ids)


async def test_a_game_that_is_counted_late_or_has_left_redis_is_not_seated_again(world):
    node = await world.node(hot_seconds=0)
    players = await world.players(2)
    cup = await started(players[0], players, rounds=1)
    game = cup.playing[0].game
    assert await node.storage.games.missing([game, "0" * 24 + "-0"]) == {"0" * 24 + "-0"}
    await win(cup.playing[0], players)

    async def has_left():
        return not await node.storage.games.read(game)

    await eventually(has_left)
    assert await node.storage.games.missing([game]) == set()


@pytest.mark.parametrize("world", ["redis+sqlite", "cluster+postgresql"], indirect=True)
async def test_erased_and_banned_players_are_withdrawn_and_the_rounds_go_on(world):
    node = await world.node(server_key=SERVER_KEY)
    admin, players = await world.admin(), await world.players(4)
    ada, bo, erased, banned = players
    cup = await erased.create_tournament("Cup", "wallrush-2", "swiss", break_seconds=None)
    for player in players:
        await player.join_tournament(cup.id, "Secret Name" if player is erased else None)
    for table in (await erased.start_tournament(cup.id)).playing:
        await win(table, players)
    await when(ada, cup, lambda view: view.waits_for == "organiser")
    second = await erased.next_round(cup.id)
    assert {*second.playing[1].players} == {erased.id, banned.id}
    await ada.game(second.playing[1].game)  # so that it exists, and the ban ends it

    await admin.change_player(banned.id, banned=True, name="Polite")
    await erased.erase()
    await win(second.playing[0], players)

    view = await when(ada, cup, lambda view: view.next_round_in_ms)
    assert [(row.name, row.player, row.points, row.active) for row in view.standings] == [
        ("P0", ada.id, 2, True),
        ("P1", bo.id, 1, True),
        ("Former player", None, 1, False),
        ("Polite", banned.id, 0, False),
    ]
    assert (view.organiser, view.break_seconds) == (None, 30)
    await until_no_trace(node, erased.id, "Secret Name")


async def test_with_a_fast_clock_seeds_standings_and_results_use_the_blitz_rating(world):
    players = await world.players(4)
    *_, weak, strong = players
    blitz = {"rated": True, "listed": True, "turn_seconds": 10, "rounds": 1}
    await play_out(await started(weak, [weak, strong], **blitz), [strong, weak])
    ratings = (await strong.me()).speed_ratings["blitz"]["wallrush-2"]

    cup = await started(weak, players, **blitz)

    assert [(row.name, row.rating) for row in cup.standings] == [
        ("P3", 1662.31),
        ("P0", None),
        ("P1", None),
        ("P2", 1337.69),
    ]
    assert {*cup.playing[0].players} == {strong.id, players[1].id}
    await play_out(cup, players[::-1])
    me = await strong.me()
    assert me.speed_ratings["blitz"]["wallrush-2"].rating > ratings.rating
    assert (cup.speed, me.ratings) == ("blitz", {})


async def shorten_the_turns(node, game_id):
    """Only once the test has moved, for a busy machine would miss a short turn."""

    def shortened(setup):
        return replace(setup, timing=replace(setup.timing, turn_ms=50, grace_ms=0))

    await rewrite_setup(node.store, game_id, shortened)
    await node.store.call("ZADD", keys.PartitionKeys.of(game_id).deadlines, 0, game_id)


async def test_no_shows_score_nothing_and_are_not_paired_until_they_come_back(world):
    node = await world.node()
    players = await world.players(4)
    by_id = {one.id: one for one in players}
    cup = await started(players[0], players, break_seconds=None)
    shows = by_id[cup.playing[0].players[0]]
    await shows.move(cup.playing[0].game, 0, "e2")
    for table in cup.playing:
        await shorten_the_turns(node, (await shows.game(table.game)).id)

    view = await when(shows, cup, lambda view: not view.playing)

    (one,) = await shows.rounds(cup.id)
    assert [(table.points, table.no_shows) for table in one.tables] == [
        ([1, 0], [1]),
        ([0, 0], [0, 1]),
    ]
    assert [row.absence for row in view.standings] == [None, "no_show", "no_show", "no_show"]
    back = by_id[view.standings[-1].player]
    await back.join_tournament(cup.id)
    (table,) = (await players[0].next_round(cup.id)).playing
    assert {*table.players} == {shows.id, back.id}


async def test_computers_fill_larger_tables_and_score_nothing(world):
    players = await world.players(5)
    cup = await started(players[0], players, variant="wallrush-centre", rounds=1)
    three, two = cup.playing
    assert [table.players.count(None) for table in (three, two)] == [1, 2]
    game = await players[0].game(two.game)
    assert [seat.bot for seat in game.seats] == [None, None, "normal", "normal"]

    await players[0].set_places(cup.id, three.game, [2, 2, 4, 1])
    over = await players[0].set_places(cup.id, two.game, [1, 3, 2, 4])

    (one,) = await players[0].rounds(cup.id)
    assert [table.points for table in one.tables] == [[0.5, 0.5, 0, 0], [1, 1 / 3, 0, 0]]
    assert over.status == "over"


async def test_a_listed_one_shows_in_the_lobby_and_starts_at_its_time(world):
    players = await world.players(2)
    soon = (datetime.now(UTC) + timedelta(seconds=1)).isoformat()
    await players[0].create_tournament("Private", "wallrush-2", "swiss")
    cup = await players[0].create_tournament(
        "Open", "wallrush-2", "swiss", rounds=1, listed=True, starts_at=soon
    )
    for player in players:
        await player.join_tournament(cup.id)

    assert [(one.name, one.players) for one in (await players[1].lobby()).tournaments] == [
        ("Open", 2)
    ]
    running = await when(players[0], cup, lambda view: view.playing)
    assert running.starts_at >= cup.starts_at
    assert (await players[0].game(running.playing[0].game)).public
    await players[0].set_places(cup.id, running.playing[0].game, [1, 1])
    assert (await players[1].lobby()).tournaments == []


async def test_a_drain_holds_back_the_next_round_until_it_ends(world):
    admin, players = await world.admin(), await world.players(2)
    cup = await started(players[0], players, rounds=2, break_seconds=0)
    await admin.put_notice("Back soon", drain=True)
    await win(cup.playing[0], players)
    await when(players[0], cup, lambda view: view.next_round_in_ms == 0)

    assert await code_of(players[0].next_round(cup.id)) == "unavailable"
    await admin.remove_notice()
    await when(players[0], cup, lambda view: view.round == 2)
