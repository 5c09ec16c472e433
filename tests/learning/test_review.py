"""The hints and verdicts themselves, against an exact solver, and in a terminal."""

import json
from itertools import islice

import pytest

from hedgerun.bots.review import hint, judge
from hedgerun.cli.main import main
from hedgerun.core import VARIANTS, Position
from hedgerun.core.opinions import Opinion, confirmed, turning_point
from tests.learning.solver import Solver, endgames
from tests.support.games import BOXED_IN

DUELS = ("wallrush-2", "pointrush-2")
PLIES = 9  # that the solver looks ahead
EACH = 20
THROWN_AWAY = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e7"


def proven_wins(variant):
    """Won endgames that can be thrown away: their moves, the wins and the losses."""
    for moves, position in endgames(variant, seed=0):
        solver, seat = Solver(), position.turn
        after = {move: position.play(move) for move in position.legal_moves()}
        if position.distances()[seat] == 1 or not solver.wins(position, seat, PLIES):
            continue
        losses = [
            move for move in position.pawn_moves() if solver.wins(after[move], 1 - seat, PLIES - 1)
        ]
        if losses:
            yield moves, position, solver, losses


@pytest.fixture(scope="module", params=DUELS)
def won(request):
    return list(islice(proven_wins(request.param), EACH))


def test_the_hint_keeps_a_proven_win(won):
    kept = 0
    for moves, position, solver, _ in won:
        move = hint(position.variant.id, 0, moves).line[0]
        kept += solver.wins(position.play(move), position.turn, PLIES + 1)

    assert any(position.walls_left[position.turn] for _, position, *_ in won)
    assert kept >= 0.95 * EACH


def test_the_move_that_throws_a_proven_win_away_is_a_blunder(won):
    for moves, position, solver, losses in won:
        opinion = judge(position.variant.id, 0, [*moves, losses[0]])

        assert opinion.verdict == "blunder"
        assert solver.wins(position.play(opinion.line[0]), position.turn, PLIES + 1)


def test_no_move_of_a_race_that_is_already_lost_gets_a_verdict(won):
    races = [one for one in won if not any(one[1].walls_left)]
    assert races
    for moves, position, solver, _ in races:
        best = hint(position.variant.id, 0, moves).line[0]
        lost = position.play(best)
        if lost.turn is not None and solver.wins(lost, position.turn, PLIES + 1):
            for move in lost.legal_moves():
                assert judge(position.variant.id, 0, [*moves, best, move]).loss == 0


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_move_that_a_review_calls_best_gets_no_verdict(variant):
    first = Position.start(variant).nearest_step()
    best = judge(variant, 0, [first], effort=0.05).line[0]

    opinion = judge(variant, 0, [best], effort=0.05)

    assert (opinion.line[0], opinion.verdict) == (best, None)
    assert sum(opinion.chances) == pytest.approx(1, abs=1e-9)


def test_a_move_that_nobody_chose_gets_no_verdict():
    assert judge("wallrush-centre", 0, [*BOXED_IN.split(), "pass"], effort=0.05).loss == 0
    assert judge("pointrush-3", 0, ["out"], effort=0.05).loss == 0


def test_the_turning_point_is_the_last_of_a_seats_costliest_moves():
    losses = [0.2, 0.01, 1, 0, 1, 0, 0.4]
    opinions = [Opinion(ply % 2, ("e2",), (0.5, 0.5), loss) for ply, loss in enumerate(losses)]

    assert [turning_point(opinions, seat) for seat in (0, 1)] == [4, None]


def test_a_loss_stands_only_as_far_as_the_next_position_shows_it():
    opinions = [
        Opinion(0, ("e2",), (0.55, 0.45), 0.42),
        Opinion(1, ("e8",), (0.51, 0.49), 0.3),
        Opinion(0, ("e3",), (0.9, 0.1), 0.2),
    ]
    assert [one.loss for one in confirmed(opinions, 3)] == [0.04, 0.3, 0.2]
    assert [one.loss for one in confirmed(opinions, 4)] == [0.04, 0.3]


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.setattr("hedgerun.bots.review._PLY_PLAYOUTS", 2_000)
    (path := tmp_path / "game.txt").write_text(f'[Variant "wallrush-2"]\n\n{THROWN_AWAY}\n')
    return str(path)


def test_the_command_prints_each_move_and_the_turning_points(record, capsys):
    assert main(["analyse", record]) == 0

    lines = capsys.readouterr().out.splitlines()
    assert lines[15].split()[:6] == ["15", "amber", "e7", "100%", "0%", "blunder"]
    assert lines[15].endswith("better: e9")
    assert lines[17].startswith("Turning point for amber: move ")


def test_the_command_prints_json_or_says_why_it_cannot(record, capsys):
    assert main(["analyse", record, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["plies"][14]["best"] == "e9"

    assert main(["analyse", record, "--number", "2"]) == 1
    assert main(["analyse", record, "--variant", "pointrush-2"]) == 1
    assert main(["analyse", f"{record}.missing"]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 3
