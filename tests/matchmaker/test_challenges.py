"""Challenges, and the lobby that lists them."""

import asyncio

import pytest

from hedgerun.client import ApiError, ChallengeChanged, LobbyChanged
from hedgerun.protocol.limits import CHALLENGES_PER_PLAYER
from hedgerun.storage.live import keys
from hedgerun.storage.live.lobby.challenges import ChallengeEdit
from tests.support.archives import duel, until_no_trace
from tests.support.players import code_of, next_of, refusal, until_online
from tests.support.world import SERVER_KEY, every_store

BLITZ, DAILY = {"turn_seconds": 10}, {"turn_seconds": 86_400}


async def played(game_id, winner, loser):
    game = await winner.game(game_id)
    by_id = {winner.id: winner, loser.id: loser}
    for ply in range(2):
        game = await winner.game(game_id)
        await by_id[game.seats[game.turn].player].move(game_id, ply, game.legal[0])
    return await loser.leave(game_id)


async def outcome_of(request):
    try:
        return (await request).status
    except ApiError as refused:
        return f"{refused.code} {refused.cause}"


async def stop_polling(world, player):
    await world.nodes[0].store.call("DEL", keys.polled(player.id))


@every_store
async def test_a_challenge_reaches_its_player_and_accepting_it_starts_its_game(world):
    ada, bo, cy = await world.players(3)
    wires = [await world.wire(one) for one in (ada, bo)]

    made = await ada.challenge("pointrush-2", to=bo.id, rated=True, **BLITZ)

    assert (made.maker.name, made.to.name, made.speed, made.rated) == ("P0", "P1", "blitz", True)
    assert made.url == f"{world.nodes[0].url}/c/{made.id}"
    assert 1_790_000 < made.expires_in_ms <= 1_800_000
    assert [[one.id for one in (await p.challenges()).incoming] for p in (ada, bo)] == [
        [],
        [made.id],
    ]
    assert [one.id for one in (await ada.challenges()).outgoing] == [made.id]
    for wrong in (cy.accept, ada.accept, cy.decline, bo.cancel):
        assert await code_of(wrong(made.id)) == "not_allowed"

    taken = await bo.accept(made.id)

    game = await cy.game(taken.game)
    assert (game.mode, game.rated, game.speed, game.turn_seconds) == (
        "challenge",
        True,
        "blitz",
        10,
    )
    assert {seat.player for seat in game.seats} == {ada.id, bo.id}
    for wire in wires:
        told = [(await wire.expect("challenge"))["challenge"] for _ in range(2)]
        assert [(one["status"], one["from"]["id"]) for one in told] == [
            ("open", ada.id),
            ("accepted", ada.id),
        ]
        assert (await wire.expect("matched"))["game"] == game.id
    assert dict(await ada.challenges()) == {"incoming": [], "outgoing": []}


async def test_only_the_ratings_of_a_games_speed_move_and_a_rematch_keeps_its_terms(world):
    ada, bo = await world.players(2)
    made = await ada.challenge(rated=True, **BLITZ)
    first = await played((await bo.accept(made.id)).game, ada, bo)

    asked = await bo.rematch(first.id)
    assert (await bo.rematch(first.id)).id == asked.id
    assert (asked.to.id, asked.to.rating.rating, asked.status) == (ada.id, 1662.31, "open")
    second = await played((await ada.rematch(first.id)).game, ada, bo)

    assert (await bo.rematch(first.id)).game == second.id
    assert (second.rated, second.speed, second.turn_seconds) == (True, "blitz", 10)
    assert second.seats[second.starter].player != first.seats[first.starter].player
    profile, results = await ada.me(), (await bo.statistics(ada.id)).variants["wallrush-2"]
    assert (profile.ratings, profile.speed_ratings["daily"]) == ({}, {})
    assert profile.speed_ratings["blitz"]["wallrush-2"].games == 2
    assert (results.ratings, len(results.speed_ratings["blitz"])) == ([], 2)
    assert await ada.leaderboard("wallrush-2") == []
    assert [one.id for one in await ada.leaderboard("wallrush-2", speed="blitz")] == [ada.id, bo.id]


async def test_the_rematch_of_a_quick_match_is_rated_at_the_standard_speed(world):
    await world.node(turn_seconds=10)
    ada, bo, cy = await world.players(3)
    game = await duel(ada, bo)
    assert await code_of(cy.rematch(game.id)) == "not_your_seat"
    again = await ada.game((await bo.accept((await ada.rematch(game.id)).id)).game)
    assert (again.rated, again.speed) == (True, "standard")
    assert await code_of(ada.rematch(again.id)) == "game_not_over"
    alone = await ada.leave((await ada.play_computers("wallrush-2")).id)
    assert await code_of(ada.rematch(alone.id)) == "bad_request"


async def test_of_a_cancel_and_an_accept_at_one_moment_one_wins_and_both_are_told_which(world):
    await world.node(), await world.node()
    ada, bo = await world.players(2)
    for _ in range(6):
        made = await ada.challenge(to=bo.id, **DAILY)
        outcomes = await asyncio.gather(*map(outcome_of, [ada.cancel(made.id), bo.accept(made.id)]))
        status = (await ada.read_challenge(made.id)).status
        assert sorted(outcomes) == sorted([status, f"challenge_closed {status}"])


@every_store
async def test_however_many_accept_on_two_matchmakers_there_is_one_game(world):
    await world.node(), await world.node()
    ada, bo, cy = await world.players(3)
    bos_phone = await world.client(world.nodes[0], bo.token)
    made = await ada.challenge(listed=True)

    racing = [one.accept(made.id) for one in (bo, cy, bos_phone)]
    outcomes = await asyncio.gather(*map(outcome_of, racing))

    taken = await ada.read_challenge(made.id)
    winners = [one.id == taken.to.id for one in (bo, cy, bo)]
    assert outcomes == ["accepted" if won else "challenge_closed accepted" for won in winners]
    await ada.game(taken.game)
    assert (await ada.me()).playing == [taken.game]


async def test_two_matchmakers_that_race_never_seat_a_player_twice(world):
    await world.node(), await world.node()
    for _ in range(4):
        ada, bo, cy, di = await world.players(4)
        made = await ada.challenge(to=bo.id), await ada.challenge(to=cy.id)
        await ada.queue("wallrush-2")

        racing = bo.accept(made[0].id), cy.accept(made[1].id), di.queue("wallrush-2")
        await asyncio.gather(*map(outcome_of, racing))

        games = [(await ada.read_challenge(one.id)).game for one in made]
        games.append((await di.leave_queue()).game)
        assert len(list(filter(None, games))) == 1


async def test_a_game_that_is_not_daily_ends_its_players_other_such_challenges_and_tickets(world):
    ada, bo, cy = await world.players(3)
    adas, bos = await ada.challenge(to=cy.id), await bo.challenge(listed=True)
    daily, wire = await ada.challenge(to=cy.id, **DAILY), await world.wire(cy)
    await bo.queue()

    await bo.accept((await ada.challenge(**DAILY)).id)
    assert (await bo.ticket()).status == "waiting"
    assert (await ada.read_challenge(adas.id)).status == "open"

    await bo.accept((await ada.challenge()).id)
    assert (await bo.ticket()).status == "idle"
    statuses = [(await ada.read_challenge(one.id)).status for one in (adas, bos, daily)]
    assert statuses == ["cancelled", "cancelled", "open"]
    while (told := (await wire.next("challenge"))["challenge"])["status"] == "open":
        pass
    assert (told["id"], told["status"]) == (adas.id, "cancelled")
    assert (await ada.challenge()).status == "open"


async def test_only_a_daily_challenge_can_be_accepted_while_its_maker_is_away(world):
    ada, bo = await world.players(2)
    live, daily = await ada.challenge(listed=True), await ada.challenge(listed=True, **DAILY)
    assert daily.expires_in_ms > 13 * 86_400_000
    await stop_polling(world, ada)

    assert await code_of(bo.accept(live.id)) == "challenger_away"
    assert [one.id for one in (await bo.lobby()).challenges] == [daily.id]
    assert (await bo.accept(daily.id)).game
    await bo.read_challenge(live.id)
    assert (await bo.lobby()).challenges == []
    await ada.read_challenge(live.id)
    assert [one.id for one in (await bo.lobby()).challenges] == [live.id]

    await stop_polling(world, ada)
    await world.wire(ada), await until_online(world.nodes[0], ada)
    assert (await bo.accept(live.id)).game


async def test_a_challenge_expires_and_both_are_told(world, monkeypatch):
    monkeypatch.setattr("hedgerun.matchmaker.challenges.rules.life_ms", lambda _: 50)
    ada, bo = await world.players(2)
    async with bo.socket() as socket:
        made = await ada.challenge(to=bo.id)
        await next_of(socket, ChallengeChanged, lambda told: told.challenge.status == "expired")
    assert await outcome_of(bo.accept(made.id)) == "challenge_closed expired"
    assert not await world.nodes[0].store.call("EXISTS", keys.challenges_by(ada.id))


async def test_a_challenge_that_cannot_be_made_is_refused_with_its_cause(world):
    ada, bo = await world.players(2)
    for variant, options, code, words in [
        ("wallrush-centre", {}, "bad_request", "wallrush-2 or pointrush-2"),
        ("wallrush-2", {"to": ada.id}, "bad_request", "yourself"),
        ("wallrush-2", {"to": "nobody"}, "unknown_player", "to:"),
        ("wallrush-2", {"rated": True, "clock": False}, "bad_request", "needs a clock"),
    ]:
        refused = await refusal(ada.challenge(variant, **options))
        assert (refused.code, words in refused.detail) == (code, True), refused.detail
    assert await code_of(ada.accept("nonsense")) == "unknown_challenge"
    made = [await ada.challenge(to=bo.id) for _ in range(CHALLENGES_PER_PLAYER)]
    assert await code_of(ada.challenge()) == "rate_limited"
    assert (await bo.decline(made[0].id)).status == "declined"
    assert await outcome_of(bo.decline(made[0].id)) == "challenge_closed declined"
    assert (await ada.challenge()).status == "open"


async def test_past_ten_games_a_day_a_challenge_says_that_it_is_not_rated(world):
    ada, bo = await world.players(2)
    for _ in range(10):
        assert (await bo.accept((await ada.challenge(rated=True, **DAILY)).id)).rated
    assert not (await ada.challenge(to=bo.id, rated=True)).rated
    taken = await bo.accept((await ada.challenge(rated=True)).id)
    assert (taken.rated, (await bo.game(taken.game)).rated) == (False, False)


@pytest.mark.parametrize("sanction", ["erase", "ban"])
async def test_an_erased_or_banned_players_challenges_end(world, sanction):
    node, admin = await world.node(server_key=SERVER_KEY), await world.admin()
    gone, bo = await world.player("Quentina"), await world.player()
    made = [await gone.challenge(listed=True), await bo.challenge(to=gone.id)]
    await bo.decline((await gone.challenge(to=bo.id)).id)
    await bo.follow(gone.id), await gone.follow(bo.id)

    await (gone.erase() if sanction == "erase" else admin.change_player(gone.id, banned=True))

    assert await code_of(bo.accept(made[0].id)) != "challenger_away"
    await until_no_trace(node, *([gone.id, "Quentina"] if sanction == "erase" else []))
    assert (await bo.lobby()).challenges == (await bo.challenges()).outgoing == []


@every_store
async def test_the_lobby_shows_what_is_listed_and_its_watchers_hear_of_each_change(world):
    ada, bo, cy = await world.players(3)
    program, visitor = await world.client(), await world.client()
    await program.sign_up("Racer", program=True)
    await world.wire(program), await world.wire(ada)
    await cy.queue("pointrush-3")
    await ada.challenge(), await bo.open_room()

    async with visitor.socket() as socket:
        await socket.watch_lobby()
        made, room = await ada.challenge(listed=True), await bo.open_room("wallrush-2", listed=True)

        def has_all(told):
            return told.lobby.online == 2 and told.lobby.rooms and told.lobby.programs

        for lobby in (await next_of(socket, LobbyChanged, has_all)).lobby, await visitor.lobby():
            assert (lobby.waiting["pointrush-3"], lobby.waiting["wallrush-2"]) == (1, 0)
            assert [one.id for one in lobby.challenges] == [made.id]
            assert [one.code for one in lobby.rooms] == [room.code]
            assert [one.name for one in lobby.programs] == ["Racer"]

        await ada.cancel(made.id), await cy.join_room(room.code)
        await next_of(
            socket, LobbyChanged, lambda told: not (told.lobby.rooms or told.lobby.challenges)
        )


async def test_the_lobby_offers_no_seat_that_a_person_cannot_take(world):
    ada, program = await world.player(), await world.client()
    await program.sign_up("Racer", program=True)
    await program.queue("wallrush-2", people_only=True)
    room = await ada.open_room(listed=True)
    await ada.change_room(room.code, locked=True)

    lobby = await ada.lobby()
    assert (lobby.waiting["wallrush-2"], lobby.rooms) == (0, [])
    await ada.change_room(room.code, locked=False)
    assert [one.code for one in (await ada.lobby()).rooms] == [room.code]


async def test_a_challenge_that_is_accepted_while_it_is_read_is_not_called_cancelled(
    world, monkeypatch
):
    ada, bo, cy = await world.players(3)
    last_game = ChallengeEdit.last_game

    async def after_bo_has_accepted(edit, player):
        monkeypatch.setattr(ChallengeEdit, "last_game", last_game)
        await bo.accept(made.id)
        return await last_game(edit, player)

    made = await ada.challenge()
    monkeypatch.setattr(ChallengeEdit, "last_game", after_bo_has_accepted)
    assert (await ada.read_challenge(made.id)).status == "accepted"

    made = await ada.challenge()
    monkeypatch.setattr(ChallengeEdit, "last_game", after_bo_has_accepted)
    assert (await refusal(cy.accept(made.id))).cause == "accepted"
