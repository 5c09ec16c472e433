"""What keeps the chances true and steady. `benchmarks.engine_chances` tests them on results."""

from itertools import pairwise
from random import Random
from statistics import fmean
from unittest.mock import patch

import pytest

from hedgerun.bots.engine.analysis import best_move
from hedgerun.bots.engine.evaluation.calibration import CORRECTIONS, Correction
from hedgerun.bots.matches.openings import opening
from hedgerun.bots.review import hint, judge
from hedgerun.core import Position

TABLES = ("wallrush-centre", "pointrush-3")
GAMES, PLIES = 2, 24


def turns(variant):
    """For each move of the engine's: the mover, and the chances at that ply and at the next."""
    for seed in range(GAMES):
        position, given = Position.start(variant), []
        for move in opening(position, 2, Random(seed)):
            position = position.play(move)
        while position.turn is not None and len(given) < PLIES:
            found = best_move(position, playouts=60)
            given.append((position.turn, found.chances))
            position = position.play(found.move)
        for (mover, now), (_, then) in pairwise(given):
            yield mover, now, then


def movers_fall(played):
    return fmean(now[mover] - then[mover] for mover, now, then in played)


def greatest_change(played):
    return fmean(max(abs(a - b) for a, b in zip(*pair, strict=True)) for _, *pair in played)


@pytest.fixture(scope="module")
def corrected():
    return [turn for variant in TABLES for turn in turns(variant)]


@pytest.fixture(scope="module")
def uncorrected():
    with patch.dict(CORRECTIONS, dict.fromkeys(TABLES, Correction())):
        return [turn for variant in TABLES for turn in turns(variant)]


def test_a_seat_that_plays_best_keeps_its_chance_when_the_turn_passes(corrected, uncorrected):
    assert abs(movers_fall(corrected)) < 0.025 < movers_fall(uncorrected)


def test_the_chances_change_less_from_ply_to_ply_than_the_searchs_own(corrected, uncorrected):
    assert greatest_change(corrected) < 0.9 * greatest_change(uncorrected)


def test_among_several_a_hint_and_a_review_show_the_same_chances_at_any_effort():
    moves = ["e2", "b5", "e8", "h5", "e3"]
    hinted = hint("wallrush-centre", 0, moves[:-1], effort=0.001).chances
    assert judge("wallrush-centre", 0, moves, effort=0.02).chances == hinted


@pytest.mark.parametrize("correction", CORRECTIONS.values(), ids=CORRECTIONS)
def test_a_certain_result_stays_certain(correction):
    for mover in range(2):
        assert correction.of([1, 0], mover) == (1, 0)
