"""The search between two pawns proves only what is true. An exact solver is the judge."""

from dataclasses import replace
from itertools import islice, product

import pytest

from hedgerun.bots.engine.analysis import best_move, compare_move
from hedgerun.bots.engine.levels import PATIENCE, choose_move
from hedgerun.bots.engine.translation import field_of
from tests.bots.positions import arranged, crowded

both_boards = pytest.mark.parametrize("variant", ["wallrush-2", "pointrush-2"])


def solved(start):
    """Who wins each position that a race with no walls can reach. Stand-offs are left out."""
    replies, waiting, winners = {}, [start], {}
    while waiting:
        position = waiting.pop()
        if position.turn is None:
            winners[position] = position.outcome().winner
        elif position not in replies:
            replies[position] = [replace(position.play(m), ply=0) for m in position.legal_moves()]
            waiting += replies[position]
    numbers = {position: number for number, position in enumerate([*winners, *replies])}
    known = {numbers[position]: winner for position, winner in winners.items()}
    open_ = [
        (numbers[p], p.turn, [numbers[each] for each in after]) for p, after in replies.items()
    ]
    while True:
        for number, turn, after in open_:
            results = {known.get(each) for each in after}
            if turn in results or results == {1 - turn}:
                known[number] = turn if turn in results else 1 - turn
        if len(open_) == len(open_ := [each for each in open_ if each[0] not in known]):
            return {position: known.get(numbers[position]) for position in replies}


@pytest.fixture(scope="module", params=["wallrush-2", "pointrush-2"])
def races(request):
    """Walls fence the pawns into a few files with a bend, which keeps the positions few."""
    if request.param == "wallrush-2":
        walls = "c1v c3v c5v c7v b8v a3h b6h c8h"
        return solved(arranged("wallrush-2", "b1 b9", walls))
    walls = "d4v d6v d8v g4v g6v g8v e3h g3h e9h g9h e6h f5v"
    return solved(arranged("pointrush-2", "e4 g9", walls))


def test_a_race_is_called_early_only_for_the_pawn_that_wins_it(races):
    called = 0
    for (position, winner), seat in product(races.items(), (0, 1)):
        if field_of(position).outruns(seat, 1 - seat):
            called += 1
            assert winner == seat
    assert called > len(races) / 10


def test_the_search_proves_races_rightly_and_keeps_the_win(races):
    sample = list(races)[:: len(races) // 60]
    found = {position: best_move(position, playouts=400) for position in sample}
    proven = [position for position in sample if found[position].proven]
    assert len(proven) >= 0.9 * sum(races[position] is not None for position in sample)
    for position in proven:
        assert races[position] == found[position].chances.index(1)
        after = replace(position.play(found[position].move), ply=0)
        assert after.turn is None or races[after] == races[position]


@both_boards
def test_no_wall_saves_a_position_that_is_proven_lost(variant):
    positions = (each for each in crowded(variant) if each.walls_left[each.turn])
    lost = (each for each in positions if best_move(each, playouts=50).chances[each.turn] == 0)
    for position in islice(lost, 4):
        for move in position.legal_moves():
            assert best_move(position.play(move), playouts=400).chances[position.turn] < 0.1


def test_a_win_that_would_come_after_the_move_limit_is_not_proven():
    race = arranged("wallrush-2", "a6 i9")
    assert best_move(replace(race, ply=319), playouts=50).proven
    late = best_move(replace(race, ply=320), playouts=50)
    assert (late.proven, late.line[::2]) == (False, ("a7", "a8"))


def shuffled(position, moves, times):
    positions = [position]
    for move in moves.split() * times:
        positions.append(positions[-1].play(move))
    return positions[-1], positions[:-1]


def test_going_back_to_a_position_that_keeps_coming_up_counts_as_a_draw():
    ahead = arranged("wallrush-2", "a5 i9", stock=2)
    for times, is_a_draw in ((1, False), (2, True)):
        position, history = shuffled(ahead, "b5 h9 a5 i9", times)
        best, again = compare_move(position, "b5", history, playouts=200)
        assert (again.chances == (0.5, 0.5)) == is_a_draw
        assert best.chances[0] > 0.6


@pytest.mark.parametrize("level", ["hard", "nightmare"])
def test_a_computer_gives_way_in_a_stand_off_that_has_gone_on(level):
    standoff = arranged("pointrush-2", "e5 f4", "d5h")
    for times, gives_way in ((1, False), (PATIENCE + 1, True)):
        position, history = shuffled(standoff, "e4 g4 e5 f4", times)
        move = choose_move(position, level, playouts=30, seed=1, history=history)
        assert (move == "f5") == gives_way
