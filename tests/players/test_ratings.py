"""Ratings that mean something."""

import asyncio

import pytest

from hedgerun.core import ratings as glicko
from hedgerun.core.ratings import Rating
from hedgerun.game.results.recorder import Recorder
from hedgerun.storage.formats.tickets_and_rooms import Ticket
from hedgerun.storage.ids import new_player_id
from hedgerun.storage.live import keys
from tests.support.archives import duel, short_game, until_settled
from tests.support.players import eventually

VARIANT = "pointrush-2"

pytestmark = pytest.mark.usefixtures("any_two_are_paired")


@pytest.fixture
def slow_results(monkeypatch):
    take = Recorder.take

    async def take_slowly(*arguments):
        await asyncio.sleep(0.1)
        await take(*arguments)

    monkeypatch.setattr(Recorder, "take", take_slowly)
    monkeypatch.setattr("hedgerun.storage.live.games.player_games._FILING_MS", 60_000)


async def give_rating(node, player_id, **fields):
    """As the first release stored it."""
    rating = Rating(games=20, **fields)
    await node.store.call("SET", keys.rating(VARIANT, player_id), rating.pack())
    await node.store.call("ZADD", keys.leaderboard(VARIANT), rating.rating, player_id)


async def test_results_count_in_the_order_that_their_games_ended(world, monkeypatch):
    async def lose_it(*_):
        pass

    monkeypatch.setattr(Recorder, "take", lose_it)
    monkeypatch.setattr("hedgerun.storage.live.games.player_games._FILING_MS", 0)
    ada, bo = await world.players(2)
    won, lost = await duel(ada, bo), await duel(bo, ada)
    storage = world.nodes[0].storage
    recorder = Recorder(
        storage.games, storage.ratings, storage.player_games, complete_takeback=None
    )

    await recorder.record(lost.id)
    await recorder.record(won.id)

    rating = (await ada.me()).ratings[VARIANT]
    assert (rating.rating, rating.games) == (1433.06, 2)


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


def test_even_play_is_established_in_about_14_games_and_beating_newcomers_never_is():
    even, games = Rating(), 0
    while even.is_provisional:
        even, games = glicko.updated(even, [(even, 0.5)]), games + 1
    assert 11 <= games <= 16

    bully = Rating()
    for _ in range(2_000):
        bully = glicko.updated(bully, [(Rating(), 1)])
        assert bully.is_provisional


async def test_the_leaderboard_lists_established_ratings_first(world):
    node = await world.node()
    lucky, beaten, steady, rival = await world.players(4)
    for player in (steady, rival):
        await give_rating(node, player.id, rating=1400, deviation=60)
    await duel(lucky, beaten), await duel(steady, rival)

    leaders = await lucky.leaderboard(VARIANT)

    assert [one.id for one in leaders] == [steady.id, rival.id, lucky.id, beaten.id]
    assert [one.provisional for one in leaders] == [False, False, True, True]
    assert (await node.storage.ratings.leaders(VARIANT, 1))[0].player.id == steady.id


async def test_a_leaderboard_of_the_first_release_is_put_in_the_new_order(world):
    storage = (idle := world.idle_node()).storage
    (lucky, _), (steady, _) = [await storage.players.create(None) for _ in range(2)]
    await give_rating(idle, lucky.id, rating=1900, deviation=200)
    await give_rating(idle, steady.id, rating=1400, deviation=60)

    async def is_in_order():
        return (await storage.ratings.leaders(VARIANT, 1))[0].player.id == steady.id

    assert not await is_in_order()
    await world.node()
    await eventually(is_in_order)


async def test_many_expired_leaders_do_not_shorten_the_leaderboard(world):
    storage = (idle := world.idle_node()).storage
    for _ in range(30):
        await give_rating(idle, new_player_id(), rating=2000)
    last, _ = await storage.players.create(None)
    await give_rating(idle, last.id, rating=1000)

    assert [one.player for one in await storage.ratings.leaders(VARIANT, 1)] == [last]


async def test_a_public_profile_has_ratings_and_results_for_each_variant(world):
    await world.node(hot_seconds=0)
    ada, bo = await world.players(2)
    games = [await duel(ada, bo), await duel(bo, ada)]
    await ada.leave((await ada.play_computers("wallrush-edge")).id)
    await short_game(ada)
    reader = await world.client()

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
