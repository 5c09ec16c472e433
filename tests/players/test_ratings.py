"""Ratings that mean something."""

import asyncio
from functools import partial

import pytest

from hedgerun.core.ratings import Rating
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage import recorder
from hedgerun.storage.database.ratings import RatingKey, save_ratings
from hedgerun.storage.database.results import save_results
from hedgerun.storage.formats.tickets_and_rooms import Ticket
from hedgerun.storage.live import keys
from hedgerun.storage.recorder import Recorder
from tests.support.archives import duel, short_game, until_settled
from tests.support.world import every_store

VARIANT = "pointrush-2"

pytestmark = pytest.mark.usefixtures("any_two_are_paired")


@pytest.fixture
def slow_results(monkeypatch):
    take = Recorder.record

    async def take_slowly(*arguments):
        await asyncio.sleep(0.1)
        await take(*arguments)

    monkeypatch.setattr(Recorder, "record", take_slowly)
    monkeypatch.setattr("hedgerun.storage.live.games.player_games._RECORDING_MS", 60_000)


async def give_rating(node, player_id, *, days_ago=0, **fields):
    rated_ms = wall_ms() - days_ago * 86_400_000
    rating = Rating(games=20, rated_ms=rated_ms, opponents=tuple("abcd"), **fields)
    changed = {RatingKey(player_id, VARIANT): rating}
    await node.storage.database.write(partial(save_ratings, changed=changed))


async def test_results_count_in_the_order_that_their_games_ended(world, monkeypatch):
    monkeypatch.setattr("hedgerun.storage.live.games.player_games._RECORDING_MS", 0)
    node = await world.node("game", "matchmaker")
    ada, bo = await world.players(2)
    won, lost = await duel(ada, bo), await duel(bo, ada)

    await node.storage.recorder.record(lost.id)
    await node.storage.recorder.record(won.id)

    rating = (await ada.me()).ratings[VARIANT]
    assert (rating.rating, rating.games) == (1433.06, 2)


async def test_a_result_brings_along_no_later_one_and_a_long_backlog_goes_in_parts(
    world, monkeypatch
):
    monkeypatch.setattr("hedgerun.storage.live.games.player_games._RECORDING_MS", 0)
    monkeypatch.setattr(recorder, "_MOST_IN_A_TRANSACTION", 2)
    node = await world.node("game", "matchmaker")
    ada, bo = await world.players(2)
    ids, saved = [(await duel(ada, bo)).id for _ in range(4)], []

    async def note_and_save(connection, finished):
        saved.append([one.game.setup.id for one in finished])
        return await save_results(connection, finished)

    monkeypatch.setattr(recorder, "save_results", note_and_save)
    await node.storage.recorder.record(ids[2])

    assert saved == [ids[:2], ids[2:3]]


async def test_a_player_who_queues_again_at_once_is_paired_on_the_new_rating(world, slow_results):
    ada, bo = await world.players(2)
    await ada.queue(VARIANT)
    wire = await world.watching(game := await bo.game(await bo.quick_match(VARIANT)), bo)
    first, second = (ada, bo) if game.seats[0].player == ada.id else (bo, ada)
    await first.move(game.id, 0, "f2"), await second.move(game.id, 1, "f10")
    leaving = asyncio.create_task(ada.leave(game.id))
    await wire.next("ended")

    await bo.queue(VARIANT)

    ticket = Ticket.unpack(await world.nodes[0].store.get(keys.ticket(bo.id)))
    assert round(ticket.rating, 2) == 1662.31
    await leaving


async def test_a_finished_rated_game_shows_each_seats_change(world, slow_results):
    ada, bo = await world.players(2)
    game = await duel(ada, bo)
    (summary,) = (await ada.history(ada.id)).games
    snapshot = (await world.watching(game)).snapshot

    for seats in (game.seats, summary.seats):
        changes = {seat.player: (seat.rating.before, seat.rating.after) for seat in seats}
        assert changes == {ada.id: (1500, 1662.31), bo.id: (1500, 1337.69)}
    assert {seat["rating"]["after"] for seat in snapshot["seats"]} == {1662.31, 1337.69}
    assert [seat.rating for seat in (await short_game(ada)).seats] == [None, None]


@every_store
async def test_the_leaderboard_lists_established_ratings_first(world):
    node = await world.node()
    lucky, beaten, steady, rival = await world.players(4)
    for player in (steady, rival):
        await give_rating(node, player.id, rating=1400, deviation=60)
    await duel(lucky, beaten), await duel(steady, rival)

    leaders = await lucky.leaderboard(VARIANT)

    assert [one.id for one in leaders] == [steady.id, rival.id, lucky.id, beaten.id]
    assert [one.provisional for one in leaders] == [False, False, True, True]
    assert (await node.storage.ratings.leaders(VARIANT, "standard", 1))[0].id == steady.id


@every_store
async def test_a_public_profile_has_ratings_and_results_for_each_variant(world):
    await world.node(hot_seconds=0)
    ada, bo = await world.players(2)
    games = [await duel(ada, bo), await duel(bo, ada)]
    await ada.leave((await ada.play_computers("wallrush-edge")).id)
    await short_game(ada)
    reader = ada

    at_once = await reader.statistics(ada.id)
    await until_settled(world.nodes[0])

    assert await reader.statistics(ada.id) == at_once
    results = {name: (one.won, one.lost, one.no_winner) for name, one in at_once.variants.items()}
    assert results == {VARIANT: (1, 1, 0), "wallrush-edge": (0, 0, 1)}
    graph = [(one.game, one.after) for one in at_once.variants[VARIANT].ratings]
    assert graph == [(games[0].id, 1662.31), (games[1].id, 1433.06)]
    profile = await reader.player(ada.id)
    assert (profile.name, profile.program, profile.ratings) == (
        "P0",
        False,
        (await ada.me()).ratings,
    )
    assert profile.ratings[VARIANT].provisional


async def test_whoever_has_been_away_for_long_is_provisional_again(world):
    node = await world.node()
    away, present = await world.players(2)
    await give_rating(node, away.id, rating=1900, deviation=60, days_ago=400)
    await give_rating(node, present.id, rating=1400, deviation=60)

    leaders = await away.leaderboard(VARIANT)

    assert [(one.id, one.provisional) for one in leaders] == [(present.id, False), (away.id, True)]
    assert [round(one.deviation) for one in leaders] == [60, 114]


async def test_only_ten_games_of_one_pair_a_day_are_rated_and_each_says_so_at_its_start(world):
    async def is_rated(first, second):
        await first.queue(VARIANT)
        game = await first.game(await second.quick_match(VARIANT))
        await first.leave(game.id)
        return game.rated

    ada, bo, cy = await world.players(3)
    assert [await is_rated(ada, bo) for _ in range(10)] == [True] * 10
    assert [await is_rated(bo, ada), await is_rated(cy, ada)] == [False, True]

    programs = [await world.client() for _ in range(2)]
    for program in programs:
        await program.sign_up(program=True)
    assert [await is_rated(*programs) for _ in range(11)] == [True] * 11


async def test_a_win_from_given_moves_or_after_a_takeback_adds_nothing(world):
    ada = await world.player()
    nearly_won = "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6"
    game = await ada.play_computers("wallrush-2", moves=nearly_won)
    for _ in range(2):
        assert (await ada.move(game.id, 14, "e9")).turn is None
        assert (await ada.game(game.id)).seats[0].place == 1
        game = await ada.take_back(game.id, 15)

    assert len((await ada.history(ada.id)).games) == 2
    assert (await ada.statistics(ada.id)).variants == {}


@every_store
async def test_programs_meet_only_programs_in_the_queue_and_have_their_own_leaderboard(world):
    ada, bo = await world.players(2)
    programs = [await world.client(), await world.client()]
    for one in programs:
        one.id = (await one.sign_up(program=True)).id

    await programs[0].queue(VARIANT)
    await duel(ada, bo)
    await programs[0].leave_queue()
    await duel(*programs)
    await until_settled(world.nodes[0])

    ladder = await ada.leaderboard(VARIANT, programs=True)
    assert {one.id for one in ladder if not one.level} == {one.id for one in programs}
    assert {one.id for one in await ada.leaderboard(VARIANT)} == {ada.id, bo.id}
