"""What `hedgerun connect` decides by itself: its time, its view of the board, and its rivals."""

from collections import Counter
from random import Random

import pytest

from hedgerun.bots.matches.outside import Clocks
from hedgerun.cli.connect.rivals import Rotation
from hedgerun.cli.connect.turns import allowance, turned_round
from hedgerun.core import Position
from hedgerun.core.ladder import LEVELS, ratings_of
from hedgerun.core.ratings import Rating, after_a_duel
from tests.support.games import random_move


@pytest.mark.parametrize("variant", ["wallrush-2", "pointrush-2"])
def test_a_game_that_seat_1_starts_is_turned_round_into_one_that_seat_0_starts(variant):
    real, seen, chance = Position.start(variant, 1), Position.start(variant, 0), Random(1)
    size = real.variant.board.size
    while real.turn is not None:
        assert {turned_round(move, size) for move in seen.legal_moves()} == set(real.legal_moves())
        move = random_move(real, chance)
        real, seen = real.play(move), seen.play(turned_round(move, size))
    assert seen.outcome().winner == 1 - real.outcome().winner


@pytest.mark.parametrize(("bank", "increment"), [(10, None), (60, 1), (300, 2), (5, 5)])
def test_an_engine_that_uses_all_that_it_is_given_lasts_a_long_game(bank, increment):
    spent, whole = 0, bank + 60 * (increment or 0)
    for _ in range(60):
        thinking = allowance(Clocks(bank, bank, increment), 3_600).thinking
        spent, bank = spent + thinking, bank - thinking - 0.01
        assert bank > 0
        bank += increment or 0
    assert spent > whole / 2


def test_thinking_keeps_within_the_turn_and_within_what_was_asked():
    assert allowance(Clocks(turn=5), 10) == (2, 4)
    assert allowance(Clocks(turn=60), 1) == (1, 59)
    assert allowance(Clocks(), 3).thinking == 3


def test_rivals_of_like_ratings_come_in_turn_and_far_ones_seldom():
    rotation, ratings = Rotation(), {"far": 2500, "a": 1500, "b": 1520}
    chosen = [rotation.choose(1500, ratings) for _ in range(60)]
    assert chosen[:7] == ["a", "b", "far", "a", "b", "a", "b"]
    assert 1 < Counter(chosen)["far"] < 5


@pytest.mark.parametrize("strength", [300, 900, 1400, 2100, 3000])
def test_a_lone_engine_of_any_strength_is_established_by_the_levels_within_30_games(strength):
    levels = {key: ratings_of(level, 0)["wallrush-2"] for key, level in LEVELS.items()}
    own, rotation, chance = Rating(), Rotation(), Random(strength)
    for _ in range(30):
        rival = rotation.choose(own.rating, {key: one.rating for key, one in levels.items()})
        loses = chance.random() > 1 / (1 + 10 ** ((levels[rival].rating - strength) / 400))
        own, _ = after_a_duel([own, levels[rival]], ["own", rival], int(loses), 0)
    assert own.established_until_ms
    assert own.rating == pytest.approx(strength, abs=350)
