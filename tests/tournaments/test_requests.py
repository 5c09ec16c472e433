"""What organisers and players can ask for, and what they take away."""

import asyncio
import csv
import io

import pytest

from hedgerun.core.record import replay
from hedgerun.matchmaker.tournaments import progress
from tests.support.players import code_of, game_when, refusal
from tests.support.tournaments import Hall, play_out, points_of, started, when, win
from tests.support.world import SERVER_KEY

PLAN = {"name": "Cup", "variant": "wallrush-2", "format": "swiss"}


async def post(world, player, body, **headers):
    headers["Authorization"] = f"Bearer {player.token}"
    answer = await world.http.post(
        f"{world.nodes[0].url}/v1/tournaments", json=body, headers=headers
    )
    return answer.status, await answer.json()


async def test_a_plan_that_cannot_be_played_is_refused_with_its_field(world):
    ada = await world.player()
    for change, field in [
        ({"rounds": 0}, "rounds"),
        ({"rounds": 31}, "rounds"),
        ({"minutes": 5}, "minutes"),
        ({"format": "arena", "minutes": 0}, "minutes"),
        ({"format": "round_robin", "rounds": 3}, "rounds"),
        ({"format": "round_robin", "variant": "wallrush-edge"}, "format"),
        ({"format": "knockout"}, "format"),
        ({"name": " \u200b"}, "name"),
        ({"name": "x" * 81}, "name"),
        ({"clock": False}, "clock"),
        ({"increment_seconds": 2}, "increment_seconds"),
        ({"rated": True}, "rated"),
        ({"rated": True, "listed": True, "variant": "pointrush-3"}, "rated"),
        ({"no_show_seconds": 4}, "no_show_seconds"),
        ({"break_seconds": -1}, "break_seconds"),
        *(
            ({"starts_at": time}, "starts_at")
            for time in ("soon", "2001-01-01T10:00Z", "9999-12-31T23:59-12:00", "2090-01-01", 5)
        ),
    ]:
        status, problem = await post(world, ada, PLAN | change)
        assert (status, problem["detail"].partition(":")[0]) == (400, field), problem
    assert (await ada.tournaments()).tournaments == []


async def test_the_defaults_and_the_longest_time_are_stated(world):
    ada = await world.player()
    cup = await ada.create_tournament(
        "Cup", "wallrush-2", "swiss", bank_seconds=180, increment_seconds=0
    )
    daily = await ada.create_tournament("Slow", "wallrush-2", "arena", turn_seconds=86_400)

    assert (cup.rounds, cup.break_seconds, cup.no_show_seconds) == (5, 30, 60)
    assert cup.longest_seconds == 5 * 360 + 4 * 30
    assert (cup.url, cup.waits_for) == (f"{world.nodes[0].url}/t/{cup.id}", "players")
    assert (daily.minutes, daily.no_show_seconds) == (30, 86_400)
    stranger = await world.client()
    assert (await stranger.tournament(f" {cup.id[:6]}-{cup.id[6:]}".lower())).id == cup.id
    for wrong in (cup.id[:6], "A" * 12):
        assert await code_of(stranger.tournament(wrong)) == "unknown_tournament"


async def test_a_repeat_with_the_same_key_gives_the_first_tournament(world):
    ada, bo = await world.players(2)
    key = {"Idempotency-Key": "one"}
    answers = await asyncio.gather(*(post(world, one, PLAN, **key) for one in (ada, ada, bo)))

    first, again, other = [made["id"] for _, made in answers]
    assert first == again != other
    _, problem = await post(world, ada, PLAN | {"rounds": 2}, **key)
    assert problem["cause"] == "idempotency_key_reused"


async def test_only_the_organiser_directs_and_a_second_press_does_nothing_more(world):
    host, *players = await world.players(3)
    cup = await host.create_tournament("Cup", "wallrush-2", "swiss", break_seconds=None)
    for player in players:
        assert await code_of(host.start_tournament(cup.id)) == "too_few_players"
        await player.join_tournament(cup.id)
    first, again = await asyncio.gather(*(host.start_tournament(cup.id) for _ in range(2)))
    (table,), guest = first.playing, players[0]

    assert again.playing == [table]
    for request in (
        guest.start_tournament(cup.id),
        guest.next_round(cup.id),
        guest.end_tournament(cup.id),
        guest.remove_from_tournament(cup.id, players[1].id),
        guest.set_places(cup.id, table.game, [1, 2]),
    ):
        assert await code_of(request) == "not_host"
    assert await code_of(host.next_round(cup.id)) == "game_not_over"
    await host.set_places(cup.id, table.game, [1, 2])
    views = await asyncio.gather(*(host.next_round(cup.id, 1) for _ in range(2)))
    assert [view.round for view in views] == [2, 2]

    assert (await host.end_tournament(cup.id)).is_ending
    assert (await play_out(cup, players)).round == 2
    assert await code_of(host.next_round(cup.id)) == "tournament_closed"


async def test_ending_a_game_and_correcting_one_change_points_and_no_rating(world):
    ada, bo = players = await world.players(2)
    cup = await started(ada, players, rounds=2, break_seconds=0, rated=True, listed=True)
    stuck = cup.playing[0].game
    await ada.move(stuck, 0, "e2"), await bo.move(stuck, 1, "e8")
    assert await code_of(ada.set_places(cup.id, stuck, [1, 2, 3])) == "bad_request"
    assert await code_of(ada.set_places(cup.id, "other", [1, 2])) == "unknown_game"

    assert points_of(await ada.set_places(cup.id, stuck, [2, 1])) == {"P1": 1, "P0": 0}

    ended = await game_when(ada, stuck, lambda game: game.result)
    assert (ended.result.cause, ended.rated, (await ada.me()).ratings) == ("organiser", False, {})
    assert points_of(await play_out(cup, players)) == {"P1": 1, "P0": 1}
    ratings, (_, second) = (await ada.me()).ratings, await ada.rounds(cup.id)
    assert points_of(await ada.set_places(cup.id, second.tables[0].game, [2, 2]))["P1"] == 1.5
    assert (await ada.me()).ratings == ratings != {}
    assert [(one.rank, one.points) for one in (await ada.tournaments()).tournaments] == [(2, 0.5)]


async def test_people_join_late_pause_and_come_back_but_not_after_a_removal(world):
    ada, bo, cy = players = await world.players(3)
    cup = await started(ada, [ada, bo], break_seconds=None)
    robin = await started(ada, [ada, bo], "round_robin")
    assert await code_of(cy.join_tournament(robin.id)) == "tournament_closed"

    assert (await cy.join_tournament(cup.id)).you.points == 0
    assert (await bo.withdraw(cup.id)).you.absence == "withdrew"
    await win(cup.playing[0], [bo, ada])
    await when(ada, cup, lambda view: not view.playing)
    (table,) = (await ada.next_round(cup.id)).playing
    assert {*table.players} == {ada.id, cy.id}

    assert (await bo.join_tournament(cup.id)).you.points == 1
    await ada.remove_from_tournament(cup.id, cy.id)
    await cy.withdraw(cup.id)
    assert await code_of(cy.join_tournament(cup.id)) == "not_allowed"
    await win(table, players)
    await when(ada, cup, lambda view: not view.playing)
    assert {*(await ada.next_round(cup.id)).playing[0].players} == {ada.id, bo.id}


async def test_a_typed_name_is_unique_and_shows_only_in_its_tournament(world):
    ada, bo = await world.players(2)
    twins = [await world.player("Bold Fox") for _ in range(2)]
    cup = await ada.create_tournament("Cup", "wallrush-2", "swiss", rounds=1)
    await ada.join_tournament(cup.id, "Ada Byron")
    for same in ("ada  byron", "\uff21da Byron", "Ada\u200d Byron"):
        assert await code_of(bo.join_tournament(cup.id, same)) == "name_taken"
    for player in (bo, ada, *twins):
        await player.join_tournament(cup.id)

    await ada.start_tournament(cup.id)
    over = await play_out(cup, [ada, bo, *twins])

    assert {*points_of(over)} == {"Ada Byron", "P1", "Bold Fox", "Bold Fox 2"}
    assert ((await bo.player(ada.id)).name, (await bo.history(ada.id)).games) == ("P0", [])
    (game,) = (await ada.history(ada.id)).games
    assert (game.tournament, game.seats[0].name) == (cup.id, "Ada Byron")
    assert (await ada.export_account()).tournaments == {cup.url: "Ada Byron"}


@pytest.mark.parametrize(("kind", "most"), [("round_robin", 20), ("arena", 1_000)])
async def test_a_full_tournament_says_how_many_it_takes_and_a_withdrawal_frees_a_place(kind, most):
    hall = Hall(kind, most)

    async def one_more():
        hall.join(most)

    refused = await refusal(one_more())
    assert (refused.code, f"{most:,}" in refused.detail) == ("tournament_full", True)
    hall.withdraw(0), hall.join(most)
    assert hall.now.details.players == most


def test_a_tournament_that_nobody_goes_on_with_ends_after_two_weeks():
    hall = Hall("swiss", 2, break_seconds=None)
    hall.wait(13 * 86_400), hall.finish(*hall.pair(), [1, 2]), hall.wait(13 * 86_400)
    assert (hall.now.details.status, hall.now.details.due_ms) == (
        "running",
        hall.now_ms + 86_400_000,
    )
    hall.wait(86_400)
    assert hall.now.details.status == "over"


async def test_a_spreadsheet_keeps_names_as_text_and_the_records_replay(world):
    names = ["=1+1", "山田 太郎", '"Bo", Jr.', "@SUM(A1)"]
    players = [await world.player(name) for name in names]
    cup = await started(players[0], players, rounds=2, break_seconds=0)
    await play_out(cup, players)

    answer = await world.http.get(f"{world.nodes[0].url}/v1/tournaments/{cup.id}/standings.csv")

    data = await answer.read()
    assert (answer.content_type, data[:3]) == ("text/csv", b"\xef\xbb\xbf")
    assert [row[:5] for row in csv.reader(io.StringIO(data.decode("utf-8-sig")))] == [
        ["rank", "name", "points", "buchholz", "wins"],
        ["1", "'=1+1", "2", "2", "2"],
        ["2", "山田 太郎", "1", "2", "1"],
        ["2", '"Bo", Jr.', "1", "2", "1"],
        ["4", "'@SUM(A1)", "0", "2", "0"],
    ]
    text = await (await world.client()).tournament_records(cup.id)
    records = ["[Variant" + record for record in text.split("[Variant")[1:]]
    assert [replay(record)[-1].ply for record in records] == [2] * 4
    assert ['[Event "Cup"]\n[Round "2"]' in record for record in records] == [0, 0, 1, 1]


async def test_a_player_pages_through_their_own_and_the_operator_through_all(world):
    await world.node(server_key=SERVER_KEY)
    admin, (ada, bo) = await world.admin(), await world.players(2)
    cups = [await one.create_tournament("Cup", "wallrush-2", "arena") for one in (ada, bo, bo)]
    await ada.join_tournament(cups[1].id)

    first = await ada.tournaments(limit=1)
    second = await ada.tournaments(before=first.next)

    found = [(one.id, one.joined) for one in first.tournaments + second.tournaments]
    assert (found, second.next) == ([(cups[1].id, True), (cups[0].id, False)], None)
    await admin.end_tournament(cups[0].id)
    await when(ada, cups[0], lambda view: view.status == "over")
    await admin.erase_tournament(cups[1].id)
    assert await code_of(ada.tournament(cups[1].id)) == "unknown_tournament"
    assert [one.id for one in (await admin.tournaments()).tournaments] == [cups[2].id, cups[0].id]


async def test_the_next_round_can_start_as_soon_as_the_last_game_has_ended(world):
    ada, bo = players = await world.players(2)
    cup = await started(ada, players, break_seconds=None)
    for number in (2, 3, 4):
        await bo.resign(cup.playing[0].game)
        cup = await ada.next_round(cup.id)
        assert (cup.round, points_of(cup)["P0"]) == (number, number - 1)


@pytest.mark.parametrize(("break_seconds", "wait_ms"), [(0, 10_000), (30, 30_000)])
def test_after_everyone_was_away_the_round_waits_for_more_than_the_first(break_seconds, wait_ms):
    hall = Hall("swiss", 2, break_seconds=break_seconds)
    hall.wait(1), hall.finish(*hall.pair(), [1, 1], no_shows=(0, 1)), hall.wait(600)
    hall.join(0)
    due_ms = hall.now_ms + wait_ms
    assert hall.now.details.due_ms == due_ms
    hall.wait(2), hall.join(1)
    assert hall.now.details.due_ms == due_ms


def test_one_that_is_over_is_ranked_again_only_for_a_correction(monkeypatch):
    hall = Hall("swiss", 2, rounds=1)
    hall.finish(table := hall.pair()[0], [1, 1])
    hall.change(progress.corrected(hall.now, table.game, [2, 1], hall.now_ms))
    assert [hall.now.entries[one].rank for one in table.entries] == [2, 1]

    monkeypatch.delattr(progress, "standings")
    hall.withdraw(0)


async def test_a_rated_one_does_not_rate_a_person_against_a_program(world):
    ada, robot = await world.player(), await world.client()
    await robot.sign_up(program=True)
    cup = await started(ada, [ada, robot], rated=True, listed=True)
    assert not (await ada.game(cup.playing[0].game)).rated
