"""The arena, its test players and its command."""

import argparse
import json
from collections import Counter

import pytest

from hedgerun.bots.engine.levels import COMPILED
from hedgerun.bots.matches.arena import PLAYERS, Match, interval
from hedgerun.bots.matches.sparring import TEST_PLAYERS, habitual_move
from hedgerun.cli import arena
from hedgerun.core import VARIANTS
from tests.bots.positions import arranged
from tests.support.games import BOXED_IN_WITH_A_WALL, position_after


def parser():
    parser = argparse.ArgumentParser()
    arena.add_arguments(parser)
    return parser


def run(line):
    return arena.run(parser().parse_args(line.split()))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_among_the_levels_ends_at_a_goal(variant):
    players = ("nightmare", "hard", "normal", "easy")[: VARIANTS[variant].players]
    assert Match(variant, players, playouts=4).play(0).winner is not None


def test_hard_beats_a_player_who_only_races():
    match = Match("wallrush-2", ("hard", "racer"), playouts=100)
    assert [outcome.winner for outcome in match.outcomes(4)] == [0] * 4


def test_every_player_has_every_seat_with_every_starter():
    match = Match("wallrush-centre", ("racer", "easy", "easy", "easy"))
    seatings = map(match.seating, range(32))
    pairs = Counter((seated.index(0), starter) for seated, starter in seatings)
    assert pairs == {(seat, starter): 2 for seat in range(4) for starter in range(4)}


def test_the_win_goes_to_the_player_and_not_to_the_seat():
    match = Match("pointrush-2", ("racer", "racer"))
    assert [outcome.winner for outcome in match.outcomes(4)] == [0, 1, 1, 0]


def test_a_seed_gives_the_same_games_on_any_number_of_processes():
    match = Match("wallrush-centre", ("blocker", "easy", "easy", "easy"), seed=3, playouts=5)
    games = list(match.outcomes(4))
    assert games == list(match.outcomes(4, jobs=2))
    assert games != list(Match(match.variant, match.players, seed=4, playouts=5).outcomes(4))


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(0, 20, (0, 0.1611)), (81, 263, (0.2553, 0.3662)), (100, 100, (0.963, 1))],
)
def test_intervals_are_wilsons(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=0.0001)


@pytest.mark.parametrize(
    ("rival", "blocking"),
    [
        ("a2", {"keeper-1", "keeper-2", "keeper-3", "blocker"}),
        ("a3", {"keeper-2", "keeper-3", "blocker"}),
        ("a4", {"keeper-3", "blocker"}),
        ("a7", {"blocker"}),
        ("a8", set()),
    ],
)
def test_each_test_player_blocks_by_its_habit_and_otherwise_races(rival, blocking):
    position = arranged("wallrush-2", f"e2 {rival}", stock=1)
    for player in TEST_PLAYERS:
        move = habitual_move(position, player, seed=1)
        if player in blocking:
            assert position.play(move).distances() == [7, position.distances()[1] + 2]
        else:
            assert move == "e3"


@pytest.mark.parametrize("player", TEST_PLAYERS)
def test_a_test_player_that_cannot_step_places_a_wall(player):
    position = position_after(BOXED_IN_WITH_A_WALL)
    assert habitual_move(position, player, seed=1) in position.legal_moves()


def test_the_last_player_fills_the_table_and_json_has_the_rates(capsys):
    assert run("Racer, EASY --games 8 --playouts 5 --jobs 1 --json") == 0
    racer, easy = json.loads(capsys.readouterr().out)["players"]
    assert (racer["name"], racer["seats"], easy["name"], easy["seats"]) == ("racer", 1, "easy", 3)
    assert racer["wins"] + easy["wins"] == 8
    assert easy["interval"][0] <= easy["rate"] == easy["wins"] / 8 <= easy["interval"][1]


def test_the_table_shows_each_players_rate_and_interval(capsys):
    assert run("racer --variant pointrush-3 --games 3 --jobs 1") == 0
    row = capsys.readouterr().out.splitlines()[2]
    assert " ".join(row.split()) == "racer 3 3 100.0% 43.9% - 100.0% 100%"


def test_the_help_names_every_player():
    text = "".join(parser().format_help().split())
    assert [name for name in PLAYERS if name not in text] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("easy expert", "There is no player"),
        ("easy --variant chess", "There is no variant"),
        ("easy easy easy --variant wallrush-2", "has 2 seats"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused_with_its_cause(line, cause, capsys):
    assert run(line) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "flag", ["--games 0", "--games many", "--jobs -1", "--seconds nan", "--playouts 9999999"]
)
def test_a_number_out_of_range_is_refused(flag, capsys):
    with pytest.raises(SystemExit):
        run(f"easy {flag}")
    assert "is not a number" in capsys.readouterr().err


@pytest.mark.skipif(not COMPILED, reason="takes minutes uncompiled")
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("rivals", ["normal", "hard"])
@pytest.mark.long
def test_nightmare_wins_over_its_share_and_not_only_against_its_own_kind(variant, rivals):
    players = ("nightmare", *[rivals] * (variant.players - 1))
    match = Match(variant.id, players, playouts=60 if variant.players == 2 else 600)
    wins = sum(outcome.winner == 0 for outcome in match.outcomes(16))
    assert interval(wins, 16)[0] > 1 / variant.players
