"""The engine checks what the strategy page claims."""

import json

import pytest

from hedgerun.bots.engine.analysis import best_move, compare_move
from hedgerun.core import Position
from hedgerun.core.record import play_through
from hedgerun.web.assets import STATIC
from hedgerun.web.catalogues import read_catalogues

TIPS = json.loads((STATIC / "js/learning/tips.json").read_text(encoding="utf-8"))
ENGLISH = read_catalogues(STATIC / "languages")["en"]
PLAYOUTS = 2_000


def position_of(tip):
    start = Position.start(tip["variant"], tip["starter"])
    return play_through(start, tip["moves"].split())[-1]


@pytest.mark.parametrize("tip", TIPS, ids=lambda tip: tip["id"])
def test_the_best_move_is_a_good_one_and_the_tempting_ones_throw_the_game_away(tip):
    position = position_of(tip)
    best = best_move(position, playouts=PLAYOUTS)

    assert best.move in tip["good"]
    assert set(tip["good"]) <= set(position.legal_moves())
    assert any(move in ENGLISH.text_of(f"tip-{tip['id']}-answer") for move in tip["good"])
    for move in tip["tempting"]:
        _, tempting = compare_move(position, move, playouts=PLAYOUTS)
        assert tempting.chances[position.turn] < best.chances[position.turn] / 2


def test_the_tip_on_keeping_walls_is_won_from_behind():
    position = position_of(next(tip for tip in TIPS if tip["id"] == "keep"))

    assert (position.distances(), position.walls_left[1]) == ([4, 1], 0)
    assert best_move(position, playouts=PLAYOUTS).chances[0] > 0.9


def test_there_are_at_least_four_tips_for_a_table_of_four():
    assert sum(len(position_of(tip).pawns) == 4 for tip in TIPS) >= 4
