"""The net and the policy, and the games that they learn from."""

import zlib
from itertools import islice
from random import Random

import pytest

from benchmarks.training import crowd
from benchmarks.training.selfplay import examples, play
from hedgerun.bots.engine.evaluation.features import Features
from hedgerun.bots.engine.evaluation.layout import input_count, turned_squares
from hedgerun.bots.engine.evaluation.net import Net
from hedgerun.bots.engine.evaluation.policy import Policy
from hedgerun.bots.engine.evaluation.weights import policy_weights_of, read_weights, weights_of
from hedgerun.bots.engine.translation import field_of, name_of, number_of
from hedgerun.core import VARIANTS, Position
from tests.bots.positions import arranged, crowded
from tests.support.games import random_move

everywhere = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
SEVERAL = {name: variant for name, variant in VARIANTS.items() if variant.players > 2}
among_several = pytest.mark.parametrize("variant", SEVERAL.values(), ids=SEVERAL)


def lead(position, net=None):
    net = net or Net(position.variant, weights_of(position.variant))
    return net.lead(field_of(position))


def chances(position, expert=-1):
    net = Net(position.variant, weights_of(position.variant))
    net.features.expert = expert
    net.weigh(field_of(position))
    return net.chances[: position.variant.players]


def policy_of(variant):
    return Policy(policy_weights_of(variant), turned_squares(variant))


def two_pawns(variant, first=None, stock=3):
    """The start, with all but the first two seats out."""
    own, rival, *others = Position.start(variant.id).pawns
    return arranged(variant.id, " ".join([first or own, rival, *"-" * len(others)]), stock=stock)


@everywhere
def test_updating_move_by_move_gives_what_starting_afresh_does(variant):
    chance, position = Random(1), two_pawns(variant)
    net, field = Net(variant, weights_of(variant)), field_of(position)
    while position.turn is not None:
        assert lead(position, net) == lead(position)
        assert field.key == field_of(position).key
        move = random_move(position, chance)
        position = position.play(move)
        field.play(number_of(move))


def test_a_position_that_is_turned_a_quarter_gets_the_same_score():
    upright = lead(arranged("wallrush-edge", "e3 b5 - -", "e3h a1v", stock=3, turn=0))
    turned = lead(arranged("wallrush-edge", "- c5 e8 -", "c4v a8h", stock=3, turn=1))
    assert turned == upright != 0


@everywhere
def test_a_pawn_two_steps_from_home_is_favoured_over_a_pawn_that_has_not_moved(variant):
    near = "c7" if variant.goal == "edge" else "e3" if variant.board.size == 9 else "f4"
    assert lead(two_pawns(variant, near, stock=0)) > max(lead(two_pawns(variant, stock=0)), 0)


def test_the_trap_is_the_wall_that_closes_a_loop_and_sends_the_pawn_round():
    position = arranged("wallrush-2", "a5 i9", "b4v b6v", stock=1)
    features = Features()
    features.read(field_of(position))
    trap = name_of(features.trap[0])
    assert trap in ("a5h", "a6h", "a7h")
    assert features.detour[0] == position.play(trap).distances()[0] - 4 == 6


@among_several
def test_the_policy_lists_only_legal_moves_and_scores_each_by_its_inputs(variant):
    policy, weights = policy_of(variant), policy_weights_of(variant)
    for position in islice(crowded(variant.id), 15):
        policy.rate(field := field_of(position))
        moves = policy.moves.listed()
        assert set() < set(map(name_of, moves)) <= set(position.legal_moves())
        sums = [sum(weights[one] for one in policy.inputs(field, move)) for move in moves]
        assert policy.scores[: len(moves)] == sums


def test_the_policy_likes_best_the_wall_that_sends_the_favourite_round():
    position = arranged("wallrush-edge", "a7 c2 h8 h4", "b6v b8v", stock=2, turn=1)
    policy = policy_of(position.variant)
    policy.chances = [0.55, 0.25, 0.1, 0.1]
    policy.rate(field_of(position))
    _, best = max(zip(policy.scores, policy.moves.listed(), strict=False))
    assert position.play(name_of(best)).distances()[0] > 5


def test_weights_of_another_shape_are_refused(tmp_path):
    (path := tmp_path / "short.weights").write_bytes(zlib.compress(bytes(64)))
    with pytest.raises(ValueError, match="does not fit"):
        read_weights(path, 33)


@pytest.mark.parametrize("variant", [VARIANTS["wallrush-2"], VARIANTS["pointrush-2"]])
def test_self_play_repeats_exactly_and_gives_chances_to_learn(variant):
    game, again = (play(variant, weights_of(variant), 4, Random(1)) for _ in range(2))
    assert game == again
    _, inputs, targets = zip(*examples(variant, game), strict=True)
    assert sum(targets) == pytest.approx(len(targets) / variant.players)
    assert max(max(each, default=0) for each in inputs) < input_count(variant)


@among_several
@pytest.mark.parametrize("is_later", [False, True])
def test_games_among_several_repeat_exactly_and_give_chances_to_learn(variant, is_later):
    net = Net(variant, weights_of(variant))
    known = (net, policy_of(variant)) if is_later else (net,)
    seat = crowd.later_table if is_later else crowd.first_table
    views, again = (
        list(crowd.examples(seat(variant, *known, Random(1)), net, Random(1))) for _ in range(2)
    )
    assert views == again
    _, inputs, targets = zip(*views, strict=True)
    assert sum(targets) == pytest.approx(len(targets) / variant.players)
    assert max(max(each, default=0) for each in inputs) < input_count(variant)


@among_several
def test_only_the_seats_that_stand_share_the_chances(variant):
    first, second, *out = chances(two_pawns(variant))
    assert (first + second, set(out)) == (pytest.approx(1), {0})


@among_several
def test_a_seat_that_is_known_to_play_well_has_a_better_chance(variant):
    start = Position.start(variant.id)
    for seat in range(variant.players):
        assert chances(start, expert=seat)[seat] > chances(start)[seat]
