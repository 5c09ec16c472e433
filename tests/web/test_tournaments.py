"""Tournaments in browsers: the organiser's screen, the players' phones, and the projector."""

import asyncio
import csv
import re
from contextlib import AsyncExitStack, suppress
from datetime import date, timedelta

import pytest
import redis
from playwright.async_api import expect

from hedgerun.client import ApiError, Client
from hedgerun.storage.live import keys
from tests.support.players import eventually
from tests.web.inspection import AXE, LONGEST_NAME, faults_on, needs_axe
from tests.web.person import PHONE, SMALL_PHONE

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.timeout(300)]

SLOW = {"turn_seconds": 600, "no_show_seconds": 600}
PROJECTED = """() => [...document.querySelectorAll(".roll li")].map((row) =>
    [row.querySelector("bdi").textContent, row.querySelector(".points")?.textContent])"""
CELLS = """() => [...document.querySelectorAll(".cross-table tbody tr")].map((row) => ({
    name: row.querySelector("bdi").textContent,
    cells: [...row.querySelectorAll("td:not(.points)")].map((cell) =>
        [cell.textContent.trim(), cell.querySelector("a")?.href.split("/").at(-1)]),
}))"""
COUNT_NOTES = """{
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
}"""
# A result gives way to the tournament after 8 s, and a busy machine may take longer to read it.
STAY_ON_RESULTS = "performance.now = () => 1;"


async def organised(sign_up, names, variant="wallrush-2", kind="swiss", **options):
    """An open tournament's id, its organiser, and its players by name."""
    organiser, *players = await asyncio.gather(*map(sign_up, ["Organiser", *names]))
    made = await organiser.create_tournament("Club night", variant, kind, **SLOW | options)
    for player in players:
        await player.join_tournament(made.id)
    return made.id, organiser, dict(zip(names, players, strict=True))


async def tables_in_play(client, tournament, number=1):
    """Those of that round, once their games have begun."""

    async def ask():
        now = await client.tournament(tournament)
        with suppress(ApiError):
            await asyncio.gather(*(client.game(table.game) for table in now.playing))
            return now.round == number and now.playing

    return await eventually(ask)


async def is_at(person, path):
    await expect(person.page).to_have_url(re.compile(f"{path}$"))


async def make_first_moves(client, tournament, players):
    """Only 5 s are allowed for them, and a browser on a busy machine may take longer."""
    while True:
        for table in (await client.tournament(tournament)).playing:
            with suppress(ApiError):
                game = await client.game(table.game)
                if (
                    game.ply < 2
                    and not game.result
                    and (mover := table.names[game.turn]) in players
                ):
                    await players[mover].move(game.id, game.ply, game.legal[0])
        await asyncio.sleep(0.2)


@pytest.mark.long
async def test_five_phones_finish_a_swiss_with_a_late_joiner_a_no_show_and_a_withdrawal(
    arrive, server
):
    async def with_a_short_wait(route):
        await route.continue_(post_data=route.request.post_data_json | {"no_show_seconds": 5})

    teacher = await arrive("/")
    await teacher.page.route("**/v1/tournaments", with_a_short_wait, times=1)
    await teacher.menu("Tournaments")
    await teacher.follow("New tournament")
    await teacher.page.get_by_label("Name").fill("Class 7B")
    await teacher.sees("It lasts at most 42 minutes.")
    await teacher.page.get_by_label("Rounds", exact=False).first.select_option(label="3")
    await teacher.page.get_by_text("Breaks, start time").click()
    await teacher.page.get_by_label("Break").select_option(label="Until I go on")
    await teacher.sees("It lasts at most 30 minutes.")
    await teacher.press("Create")
    await teacher.sees("Invite players")
    await teacher.sees("It lasts at most 30 minutes.")  # now by the server's count
    tournament = teacher.page.url.rpartition("/")[2]
    path = f"/t/{tournament}"
    projector = await arrive(f"{path}?view=projector")
    code = await projector.page.locator(".code").text_content()

    phones, clients, points = {}, {}, {}

    async def join(name, stack):
        phone = await arrive(
            "/join" if name == "Bo" else path, PHONE, script=COUNT_NOTES + STAY_ON_RESULTS
        )
        if name == "Bo":
            await phone.page.get_by_label("tournament code").fill(code.lower())
            await phone.press("Join")
        await phone.page.get_by_label("Your name in this tournament").fill(name)
        await phone.press("Join")
        await expect(phone.page.locator(".own-entry")).to_contain_text(name)
        token = (await phone.guest())["token"]
        clients[name] = await stack.enter_async_context(Client(server.url, token=token))
        phones[name], points[name] = phone, 0

    async def play(table):
        """The first in the alphabet wins."""
        winner, loser = sorted(table.names)
        points[winner] += 1
        if loser in clients:
            for name in table.names:
                await is_at(phones[name], f"/g/{table.game}")
            await expect(phones[loser].page.locator(".table")).to_have_attribute("data-ply", "2")
            await phones[loser].press("Resign")
            await phones[loser].confirm("Resign")
            await phones[loser].follow("To the tournament")
        await phones[winner].sees("You win!")
        await expect(phones[winner].button("Play again")).to_have_count(0)

    async def projector_shows(stage):
        await projector.sees(stage)
        await expect(projector.page.locator(".roll li")).to_have_count(len(points))
        shown = await projector.page.evaluate(PROJECTED)
        assert dict(shown) == {name: str(own) for name, own in points.items()}
        assert [int(own) for _, own in shown] == sorted(points.values(), reverse=True)

    async with AsyncExitStack() as stack:
        await asyncio.gather(*(join(name, stack) for name in ("Ada", "Bo", "Cy", "Di")))
        ada, anyone = phones["Ada"], clients["Ada"]
        stack.callback(asyncio.create_task(make_first_moves(anyone, tournament, clients)).cancel)
        assert (await anyone.me()).name != "Ada"
        await teacher.sees("4 here now")
        await ada.menu("Rules")
        await phones["Di"].page.goto("about:blank")
        absent = clients.pop("Di")
        await expect(teacher.page.get_by_role("row", name="Di Away")).to_be_visible()
        await teacher.press("Start")
        await teacher.confirm("Start")

        tables = await tables_in_play(anyone, tournament)
        await asyncio.gather(join("Eve", stack), *map(play, tables))
        assert await ada.page.evaluate("notes") > 0
        await projector_shows("Round 2 is next")
        await expect(projector.page.locator(".roll li", has_text="Di")).to_contain_text("No-show")

        await phones["Di"].page.goto(path)
        await phones["Di"].sees("You missed a game")
        await phones["Di"].press("Come back")
        await phones["Di"].sees("You are taken to your next game")
        clients["Di"] = absent
        await teacher.press("Start round 2")
        tables = await tables_in_play(anyone, tournament, 2)
        (resting,) = set(points) - {name for table in tables for name in table.names}
        points[resting] += 1
        await phones[resting].sees("You have a bye")
        await expect(phones[resting].page.locator(".boards .board")).to_have_count(2)
        await expect(projector.page.locator(".boards .board")).to_have_count(2)
        await asyncio.gather(*map(play, tables))
        await projector_shows("Round 3 is next")

        await phones["Eve"].press("Pause")
        await phones["Eve"].sees("You are paused")
        await teacher.press("Start round 3")
        tables = await tables_in_play(anyone, tournament, 3)
        assert sorted(name for table in tables for name in table.names) == ["Ada", "Bo", "Cy", "Di"]
        await asyncio.gather(*map(play, tables))
        await projector_shows("Finished")

    await expect(projector.page.locator(".podium .gold")).to_contain_text(re.compile(r"Ada\s+1st"))
    async with teacher.page.expect_download() as download:
        await teacher.follow("Standings")
    text = (await (await download.value).path()).read_text(encoding="utf-8-sig")
    assert {row["name"]: int(row["points"]) for row in csv.DictReader(text.splitlines())} == points
    await ada.follow("Your games")
    await expect(ada.page.get_by_role("link", name="Class 7B")).to_contain_text("1st")


async def test_each_cell_of_a_cross_table_agrees_with_its_game_whoever_had_which_seat(
    arrive, sign_up
):
    names = ["Ada", "Bo", "Cy", "Di"]
    tournament, organiser, players = await organised(
        sign_up, names, kind="round_robin", break_seconds=0
    )
    await organiser.start_tournament(tournament)
    expected = {}
    for number, losing_seats in enumerate([(0, 1), (1, None), (0, 0)], 1):
        tables = await tables_in_play(organiser, tournament, number)
        for table, loser in zip(tables, losing_seats, strict=True):
            if loser is None:
                for name in table.names:
                    await players[name].offer_draw(table.game)
            else:
                await players[table.names[loser]].resign(table.game)
            for seat, name in enumerate(table.names):
                score = "½" if loser is None else str(int(seat != loser))
                expected[name, table.names[1 - seat]] = [score, table.game]

    teacher = await (await arrive(None)).open_as(organiser, f"/t/{tournament}")

    async def cells_agree():
        rows = await teacher.page.evaluate(CELLS)
        return expected == {
            (row["name"], column["name"]): cell
            for row in rows
            for column, cell in zip(rows, row["cells"], strict=True)
            if row is not column
        }

    await teacher.choose("Cross table")
    await eventually(cells_agree)

    loser, winner = table.names
    await teacher.choose("Games")
    await teacher.page.locator(f".pairings li:has([href$='{table.game}']) button").click()
    await expect(teacher.page.get_by_role("radio", name=f"{winner} wins")).to_be_checked()
    await teacher.page.get_by_role("radio", name=f"{loser} wins").check()
    await teacher.confirm("Correct it")
    await teacher.sees("Set by the organiser")
    expected[loser, winner][0], expected[winner, loser][0] = "1", "0"
    await teacher.follow("Projector view")
    await expect(teacher.page.locator(".projector .cross-table")).to_be_visible()
    await eventually(cells_agree)


async def test_a_result_that_comes_while_the_organiser_ends_a_game_is_not_overwritten(
    arrive, sign_up
):
    tournament, organiser, players = await organised(sign_up, ["Ada", "Bo"], break_seconds=None)
    await organiser.start_tournament(tournament)
    (table,) = await tables_in_play(organiser, tournament)
    teacher = await (await arrive(None)).open_as(organiser, f"/t/{tournament}")
    await teacher.press("End game")
    await teacher.choose("A draw")
    await players["Bo"].resign(table.game)

    async def points():
        return (await organiser.rounds(tournament))[0].tables[0].points

    played = await eventually(points)
    await teacher.confirm("End it")
    await expect(teacher.page.get_by_role("radio", name="Ada wins")).to_be_checked()
    await teacher.confirm("Cancel")
    assert await points() == played


async def test_a_player_is_asked_first_is_taken_to_a_restarted_game_and_comes_back(
    arrive, sign_up, server
):
    tournament, organiser, players = await organised(sign_up, ["Ada", "Bo"], rounds=1)
    offer = await organiser.challenge(to=players["Ada"].id, turn_seconds=600)
    other = (await players["Ada"].accept(offer.id)).game
    ada = await (await arrive(None, PHONE)).open_as(players["Ada"], f"/t/{tournament}")
    await ada.sees("You are in, Ada")
    await ada.page.goto("about:blank")  # so that she misses the message
    await organiser.start_tournament(tournament)
    (table,) = await tables_in_play(organiser, tournament)

    await ada.page.clock.install()
    await ada.page.goto(f"/g/{other}")
    await ada.confirm("Go to it")
    await is_at(ada, f"/g/{table.game}")
    await ada.sees("Resign")

    ada.excuse("status of 404")
    with redis.Redis(unix_socket_path=str(server.store_socket())) as store:
        store.set(keys.vouched_for(table.game), 1)  # so that nobody seats it again yet
        assert store.delete(*store.keys(f"*game:{table.game}"))
        await ada.page.reload()
        await ada.sees("Nothing here")
        store.delete(keys.vouched_for(table.game))
    await ada.sees("Resign")

    await players["Bo"].resign(table.game)
    await ada.sees("You win!")
    await ada.page.clock.fast_forward(8_000)
    await is_at(ada, f"/t/{tournament}")
    await ada.sees("Finished")


@needs_axe
@pytest.mark.long
async def test_a_listed_arena_of_four_is_accessible_on_every_screen(arrive, sign_up):
    script, faults = AXE.read_text(encoding="utf-8"), []
    ada = await arrive("/t/new", SMALL_PHONE, script=STAY_ON_RESULTS + script)
    ada.excuse("status of 409")

    async def inspect(stop, shows, person=ada):
        faults.extend(await faults_on(person.page, f"tournament-{stop}", shows))

    await ada.page.get_by_label("Name").fill("放課後の大会 " + LONGEST_NAME)
    await ada.choose("Arena", "Pointrush", "4")
    await ada.page.get_by_text("Breaks, start time").click()
    await ada.page.get_by_label("No-show").select_option(label="After 5 minutes")
    await ada.page.get_by_label("Start at").fill(f"{date.today() + timedelta(days=2)}T18:00")
    await ada.page.get_by_label("List in the lobby").check()
    await inspect("form", "All names in it are public")
    await ada.press("Create")
    await ada.sees("Starts in")
    tournament = ada.page.url.rpartition("/")[2]
    others = await asyncio.gather(*map(sign_up, [LONGEST_NAME, "山田 花子", "Cy"]))
    async with AsyncExitStack() as stack:
        for player in others:
            await stack.enter_async_context(player.socket())
            await player.join_tournament(tournament)
        await ada.press("I play too")
        for name in ("Cy", "Ada"):
            await ada.page.get_by_label("Your name in this tournament").fill(name)
            await ada.press("Join")
            await expect(ada.page.locator(".at-field")).to_have_count(int(name == "Cy"))
        await inspect("open", "4 players")

        projector = await arrive("/", script=script)
        await projector.page.get_by_role("link", name="放課後の大会").click()
        await projector.follow("Projector view")
        await inspect("projector-open", "Join at", projector)
        await ada.press("Start")
        game = await ada.game_id()
        await inspect("projector-playing", "1 game in play", projector)
        await ada.follow("To the tournament")
        await ada.press("End the tournament")
        await ada.confirm("End it")
        await ada.choose("Games")
        await ada.press("End game")
        await inspect("places", "End this game?")
        await ada.confirm("Cancel")
        await ada.follow("Go to your game")
        for player in others:
            await player.resign(game)
        await ada.race()

    seats = (await others[0].game(game)).seats
    for seat in seats:
        await expect(ada.seat(seat.colour).locator(".placing")).to_contain_text(str(seat.place))
    await inspect("result", "You came 1st of 4.")
    await ada.follow("To the tournament")
    await inspect("over", "Finished")
    await inspect("projector-over", "Finished", projector)
    await ada.menu("Tournaments")
    await inspect("list", "organised by you")
    assert faults == []
