"""Games of three or four pawns, and the examples that the net learns from them.

A net that plays only itself counts on its rivals to block as it would, and then loses even to
Normal. So one seat, the expert, plays as well as the net can, and its rivals are drawn by lot.
Only a net that has learned from those games also plays among its equals.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from benchmarks.training.players import Player, equals, table
from benchmarks.training.selfplay import careless_move
from hedgerun.bots.engine.evaluation.net import Net
from hedgerun.bots.engine.evaluation.policy import Policy
from hedgerun.bots.engine.translation import field_of
from hedgerun.bots.matches.openings import opening
from hedgerun.core import Position
from hedgerun.core.variants import Variant

OPENINGS = (0, 0, 1, 2, 2)  # rounds of random moves
SLIPS = 0.03  # the share of moves that are careless
ONE_OUT, TWO_OUT = 0.03, 0.05  # the shares of games that start with so many pawns out
LONGEST_GAME = 200  # plies: three times the usual, so a stand-off
HINDSIGHT = 0.9  # a target is the net's next chances, mixed with this share of the next target
URGENCY = 0.9995  # a win counts this much less for each ply that it is away
# The positions of one game are alike, so only this share is learned, and less with no walls left.
KEPT, KEPT_IN_A_RACE = 0.4, 0.1
UNMARKED = 0.25  # the share of examples that do not say who the expert is
UNMARKED_AMONG_EQUALS = 0.5
EQUALS_SHARE = 0.7  # of later tables. The others keep the net from counting on its rivals to block.


class Table(NamedTuple):
    start: Position
    players: list[Player]
    expert: int
    unmarked: float  # the share of its examples that do not say who the expert is


def first_table(variant: Variant, net: Net, chance: Random) -> Table:
    """For a net that is new, and has no policy yet."""
    start, expert = _start(variant, chance)
    return Table(start, table(variant.players, expert, net, chance), expert, UNMARKED)


def later_table(variant: Variant, net: Net, policy: Policy, chance: Random) -> Table:
    start, expert = _start(variant, chance)
    players = equals(variant.players, net, policy, chance)
    if chance.random() < EQUALS_SHARE:
        return Table(start, players, expert, UNMARKED_AMONG_EQUALS)
    mixed = table(variant.players, expert, net, chance)
    mixed[expert] = players[expert]
    return Table(start, mixed, expert, UNMARKED)


def examples(seated: Table, net: Net, chance: Random) -> Iterator[tuple[int, list[int], float]]:
    """Those of one new game: for each seat from the mover on, the seat, its inputs and chance."""
    start, players, expert, unmarked = seated
    variant = start.variant
    board, moves, opinions, slips = field_of(start), [], [], []
    while board.winner < 0 and len(moves) < LONGEST_GAME:
        slip = chance.random() < SLIPS and not board.can_win(board.turn)
        slips.append(slip and board.turn == expert)
        moves.append(careless_move(board, chance) if slip else players[board.turn](board))
        board.play(moves[-1])
        net.features.expert = expert
        net.weigh(board)
        opinions.append(net.chances[: variant.players])
    standing = [square is not None for square in start.squares]
    even = [each / sum(standing) for each in standing]
    targets = _targets(opinions, slips, opinions[-1] if board.winner >= 0 else even, even)
    board = field_of(start)
    for move, target in zip(moves, targets, strict=True):
        if target and chance.random() < (KEPT if any(board.stock) else KEPT_IN_A_RACE):
            marked = sum(standing) > 2 and chance.random() > unmarked
            net.features.expert = expert if marked else -1
            net.features.read(board)
            for place in range(variant.players):
                seat = (board.turn + place) % variant.players
                yield seat, net.features.inputs(board, seat), target[seat]
        board.play(move)


def _start(variant: Variant, chance: Random) -> tuple[Position, int]:
    """The first position, and the expert's seat."""
    starter, *others = chance.sample(range(variant.players), variant.players)
    lot = chance.random()
    out = others[1:][: (lot < ONE_OUT + TWO_OUT) + (lot < TWO_OUT)]
    position = Position.start(variant.id, starter)
    for move in opening(position, chance.choice(OPENINGS), chance):
        position = position.play(move)
    squares = tuple(None if seat in out else at for seat, at in enumerate(position.squares))
    expert = chance.choice([seat for seat in range(variant.players) if seat not in out])
    return replace(position, squares=squares), expert


def _targets(
    opinions: list[list[float]], slips: list[bool], result: list[float], even: list[float]
) -> list[list[float] | None]:
    """For the position before each move. What follows the expert's slip says nothing of it."""
    targets: list[list[float] | None] = []
    later: list[float] | None = result
    for opinion, slip in zip(reversed(opinions), reversed(slips), strict=True):
        mixed = [
            URGENCY * (now + HINDSIGHT * (then - now)) + (1 - URGENCY) * share
            for now, then, share in zip(opinion, later or opinion, even, strict=True)
        ]
        later = None if slip else mixed
        targets.append(later)
    return targets[::-1]
