"""Two-player games of the engine against itself, and the examples that the net learns from them."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.evaluation.features import Features
from hedgerun.bots.engine.evaluation.net import Net
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.search.duel import Duel
from hedgerun.bots.engine.search.table import Table
from hedgerun.bots.engine.translation import field_of
from hedgerun.core import Position
from hedgerun.core.variants import Variant

# The first two bring in the positions that weaker players reach.
LONGEST_OPENING = 4  # rounds of careless moves
SLIPS = 0.04  # the share of later moves that are careless
BLUR = 40  # 4 points of chance, so that equal moves all get played
# In this share of games, one seat only walks for up to so many plies, unless its rival
# is near the goal. Without that, the net cannot judge a rival who has kept all its walls.
HOARDERS, LONGEST_HOARDING, HOARDERS_ALARM = 0.3, 60, 3
LONGEST_GAME = 160  # plies: three times the usual, so a stand-off
# A position's target is its own search's chances, mixed with this share of the next one's target.
# The result alone is too noisy for so few games, and the search alone learns too slowly.
HINDSIGHT = 0.8
# A win counts this much less for each ply that it is away, so that whoever is winning hurries.
URGENCY = 0.998
NEVER_SURE = 0.9999  # to the fit, a chance of exactly 0 means that a seat is out
TABLE_BITS = 14  # a game's searches are small, and a small table stays in the processor's cache


@dataclass
class Game:
    starter: int
    moves: list[int] = field(default_factory=list)
    chances: list[list[float] | None] = field(default_factory=list)  # None where nobody searched
    careless: list[bool] = field(default_factory=list)

    def add(self, move: int, chances: list[float] | None, *, careless: bool) -> None:
        self.moves.append(move)
        self.chances.append(chances)
        self.careless.append(careless)

    def start(self, variant: Variant) -> Field:
        return field_of(Position.start(variant.id, self.starter))


def play(variant: Variant, weights: array, playouts: int, chance: Random) -> Game:
    starter, _ = chance.sample(range(2), 2)
    chance.random()  # the released weights come from the stream of numbers after this one
    game = Game(starter)
    net, dice = Net(variant, weights), Dice(chance.getrandbits(31))
    search = Duel(net, Table(TABLE_BITS), dice, BLUR)
    board, opening, seen = game.start(variant), chance.randrange(2 * LONGEST_OPENING + 1), []
    hoards_until = [0] * variant.players
    if chance.random() < HOARDERS:
        until = chance.randrange(LONGEST_HOARDING)
        hoards_until[chance.randrange(2)] = until
    while len(game.moves) < LONGEST_GAME and board.winner < 0:
        found = None
        hoards = len(game.moves) < hoards_until[board.turn]
        if hoards and board.distance(board.leader()) > HOARDERS_ALARM:
            game.add(_step(board, chance), None, careless=True)
            board.play(game.moves[-1])
            continue
        if len(game.moves) >= opening:
            seen.append(board.key)
            found = search.choose(board, _options(board), Budget(None, playouts), seen[-12:-1])
        careless = found is None or (found.ends_in is None and chance.random() < SLIPS)
        move = careless_move(board, chance) if careless else found.line[0]
        game.add(move, found and found.chances, careless=careless)
        board.play(game.moves[-1])
        if found and found.ends_in is not None:
            game.chances[-1] = _faded(found.chances, URGENCY**found.ends_in)
            if board.winner < 0 and _is_settled(board):
                break
    return game


def examples(variant: Variant, game: Game) -> Iterator[tuple[int, list[int], float]]:
    """For each position, and each seat from the mover on: the seat, its inputs and its chance."""
    targets, later = [], None
    for chances, careless in zip(reversed(game.chances), reversed(game.careless), strict=True):
        if chances and later and not careless:
            pairs = zip(chances, _faded(later, URGENCY), strict=True)
            chances = [now + HINDSIGHT * (then - now) for now, then in pairs]
        later = chances
        targets.append(chances and _faded(chances, NEVER_SURE))
    board, features = game.start(variant), Features()
    for move, target in zip(game.moves, reversed(targets), strict=True):
        if target and not board.can_win(board.turn):  # a search never asks the net about those
            features.read(board)
            for place in range(variant.players):
                seat = (board.turn + place) % variant.players
                yield seat, features.inputs(board, seat), target[seat]
        board.play(move)


def _faded(chances: list[float], share: float) -> list[float]:
    return [share * each + (1 - share) / len(chances) for each in chances]


def _is_settled(board: Field) -> bool:
    seat, rival = board.turn, board.seat_after(board.turn)
    return board.outruns(seat, rival) or board.outruns(rival, seat)


def _options(board: Field) -> list[int]:
    moves = Moves()
    moves.add_best_steps(board)
    if not board.can_win(board.turn):
        moves.add_other_steps(board)
        moves.add_walls_against_all(board)
        moves.add_walls_touching(board)
        moves.add_last_resort(board)
    return moves.listed()


def careless_move(board: Field, chance: Random) -> int:
    """Mostly a step forward, and otherwise any step, any block or any wall."""
    moves = Moves()
    kinds = {
        moves.add_best_steps: 6,
        moves.add_other_steps: 1,
        moves.add_walls_against_all: 1.5,
        moves.add_every_wall: 1.5,
    }
    chance.choices(list(kinds), list(kinds.values()))[0](board)
    return chance.choice(moves.listed()) if moves.count else _step(board, chance)


def _step(board: Field, chance: Random) -> int:
    moves = Moves()
    moves.add_best_steps(board)
    moves.add_last_resort(board)
    return chance.choice(moves.listed())
