"""Whatever a release has stored opens in every later one. These tests are never loosened."""

import re
import time

import msgpack
import pytest

from hedgerun.runtime.errors import UnreadableError
from hedgerun.storage.formats.games import (
    pack_events,
    pack_position,
    pack_setup,
    pack_state,
    unpack_events,
    unpack_position,
    unpack_setup,
    unpack_state,
)
from hedgerun.storage.formats.packed import Packed
from hedgerun.storage.formats.stream_entries import BotJob
from hedgerun.storage.formats.tickets_and_rooms import Ticket
from hedgerun.storage.importer.formats import Guest
from hedgerun.storage.upgrades import UPGRADES, last_format
from tests.stored.dump import FOLDER, load, read_dump
from tests.support.players import game_when
from tests.support.table import random_table
from tests.support.world import every_store

DUMP = read_dump("format-1")
GAMES, ROOMS = DUMP["games"], DUMP["rooms"]


def values_under(pattern):
    found = [words[-1] for words in DUMP["commands"] if re.search(pattern, words[1])]
    assert found
    return [value.encode("latin-1") for value in found]


@pytest.fixture
async def players(world):
    await load(world, DUMP)
    await world.node()
    return [await world.client(token=token) for token in DUMP["tokens"].values()]


@every_store
async def test_players_keep_their_names_ratings_and_history(players):
    ada, bo, *_ = players
    profile = await ada.me()

    assert [(await player.me()).name for player in players] == ["Ada", "Zoë", "李雷", "Di"]
    assert (profile.ratings["pointrush-2"].rating, profile.ratings["pointrush-2"].games) == (
        1662.31,
        1,
    )
    assert [leader.name for leader in await bo.leaderboard("pointrush-2")] == ["Ada", "Zoë"]
    (game,) = (await bo.history(profile.id)).games
    assert (game.id, game.rated, game.result.reason) == (GAMES["rated"], True, "left")
    assert (await ada.record(game.id)).endswith('[Reason "left"]\n\n1. f2 e3h\n')


async def test_a_live_game_takes_its_waiting_answer_and_plays_on(players):
    _, bo, cy, _ = players
    game = await game_when(bo, GAMES["live"], lambda game: game.ply == 3)

    assert (game.moves, game.walls) == (["h10v", "b6", "f10"], ["h10v"])
    assert [seat.walls_left for seat in game.seats] == [7, 8, 8]
    assert (await bo.move(game.id, 3, "f2")).seq == 4
    assert (await bo.me()).playing == [game.id]
    assert [event.type for event in await cy.events(GAMES["out"])] == ["moved", "seat_changed"]
    assert [bool(event.at) for event in await cy.events(game.id)] == [False, False, True, True]
    assert (await cy.game(GAMES["out"])).seats[0].state == "out"


async def test_rooms_open_and_a_waiting_seating_becomes_its_game(players):
    ada, *_, di = players
    rematch, started = await ada.room(ROOMS["rematch"]), await di.room(ROOMS["started"])

    assert (rematch.rematch_of, rematch.members[0].name) == (GAMES["rated"], "Ada")
    assert (started.status, started.game) == ("started", GAMES["seated"])
    assert (await di.game(started.game)).seats[0].name == "Di"


@pytest.mark.parametrize("world", ["memory+sqlite"], indirect=True)
async def test_takebacks_hints_and_a_half_done_review_open_and_go_on(world, monkeypatch):
    dump, now = read_dump("learning-1"), time.time
    # Back to the day of the dump: its game has no clock, and would be abandoned after a week.
    (pulse,) = [words for words in dump["commands"] if words[1].endswith(":pulse")]
    age_seconds = now() - int(pulse[3]) / 1000 - 3_600
    monkeypatch.setattr(time, "time", lambda: now() - age_seconds)
    await load(world, dump)
    await world.node("game", "bots", bot_workers=1, think_scale=0.01)
    ada, games = await world.client(token=dump["token"]), dump["games"]

    game = await ada.game(games["live"])
    assert (game.moves, game.start_ply, game.takebacks, game.had_a_hint) == (
        ["e2", "e8"],
        2,
        1,
        True,
    )
    assert (await ada.game(games["replaced"])).replaced_by == game.id
    assert (await ada.hint(game.moves, game.variant)).model_dump() == dump["hint"]
    assert len((await ada.analysis(dump["review"], wait=True)).plies) == 2
    assert (await ada.move(game.id, 2, "e3")).ply == 2


def test_tickets_and_jobs_open_though_their_time_has_passed():
    assert [Ticket.unpack(value).variant for value in values_under(":queue:")] == ["wallrush-2"]
    assert {Ticket.unpack(value).game for value in values_under(":ticket:")} == {
        None,
        GAMES["rated"],
    }
    jobs = [BotJob.unpack(value) for value in values_under(":jobs$")]
    pawns = {job.variant: unpack_position(job.variant, job.position).pawns for job in jobs}
    assert pawns == {"pointrush-3": ["f1", "b6", "f11"], "pointrush-4": [None, "a6", "f11", "k6"]}


def test_random_games_come_back_from_their_stored_form_unchanged():
    for seed in range(60):
        table = random_table(seed)
        setup = unpack_setup(pack_setup(table.game.setup))
        assert unpack_state(setup, pack_state(table.game)) == table.game
        events = unpack_events(pack_events(table.events))
        assert list(map(vars, events)) == list(map(vars, table.events))
        assert all(event.at for event in events)


def test_a_field_from_a_later_release_survives_a_rewrite():
    version, fields = msgpack.unpackb(values_under(":guest$")[0])
    guest = Guest.unpack(msgpack.packb([version, fields | {"later": 7}]))
    assert msgpack.unpackb(guest.model_copy(update={"name": "A"}).pack())[1]["later"] == 7


def test_a_later_format_is_refused_rather_than_misread():
    _, fields = msgpack.unpackb(values_under(":guest$")[0])
    with pytest.raises(UnreadableError, match="format 99"):
        Guest.unpack(msgpack.packb([99, fields]))


@pytest.mark.parametrize(
    ("turn", "squares", "walls_left"),
    [
        (0, [-1, 76], [10, 10]),
        (0, [4, 81], [10, 10]),
        (0, [4, 76, 36], [10, 10, 10]),
        (0, [4, 76], [10, 11]),
        (0, [None, 76], [10, 10]),
        (2, [4, 76], [10, 10]),
    ],
)
def test_a_position_that_is_not_on_the_board_is_refused(turn, squares, walls_left):
    assert unpack_position("wallrush-2", msgpack.packb([1, 0, 0, [4, 76], [10, 10], b""])).turn == 0
    with pytest.raises(UnreadableError):
        unpack_position("wallrush-2", msgpack.packb([1, 0, turn, squares, walls_left, b""]))


def test_a_format_is_added_by_one_function_and_old_values_pass_through_each(monkeypatch):
    def shout(fields):
        return fields | {"name": fields["name"].upper()}

    def greet(fields):
        return fields | {"name": f"Dear {fields['name']}"}

    monkeypatch.setitem(UPGRADES, "Guest", [])
    first = Guest(name="Ada").pack()
    monkeypatch.setitem(UPGRADES, "Guest", [shout])
    second = Guest(name="Bo").pack()
    monkeypatch.setitem(UPGRADES, "Guest", [shout, greet])

    assert [Guest.unpack(value).name for value in (first, second)] == ["Dear ADA", "Dear Bo"]
    assert Guest.unpack(Guest.unpack(first).pack()).name == "Dear ADA"


def test_each_part_of_a_game_is_read_through_its_upgrades(monkeypatch):
    table, seen = random_table(1), []
    game = table.game
    setup, state, log = pack_setup(game.setup), pack_state(game), pack_events(table.events[:1])
    for kind in ("Setup", "State", "Position", "Event"):
        noting = [*UPGRADES[kind], lambda fields, kind=kind: seen.append(kind) or fields]
        monkeypatch.setitem(UPGRADES, kind, noting)

    assert unpack_state(unpack_setup(setup), state) == game
    assert unpack_events(log) == table.events[:1]
    assert unpack_position(game.setup.variant.id, pack_position(game.position)) == game.position
    assert seen == ["Setup", "State", "Event", "Position"]


def test_every_stored_kind_has_upgrades_and_every_format_a_dump():
    assert {kind.__name__ for kind in Packed.__subclasses__()} <= set(UPGRADES)
    dumped = [read_dump(path.stem).get("formats", {}) for path in FOLDER.glob("*.json")]
    for kind in UPGRADES:
        assert {one.get(kind, 1) for one in dumped} == set(range(1, last_format(kind) + 1)), kind
