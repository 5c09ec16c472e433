"""Sets up the strongest search for one position of a game."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.evaluation.layout import turned_squares
from hedgerun.bots.engine.evaluation.net import Net
from hedgerun.bots.engine.evaluation.policy import Policy
from hedgerun.bots.engine.evaluation.weights import policy_weights_of, weights_of
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.search.duel import Duel
from hedgerun.bots.engine.search.finding import Finding
from hedgerun.bots.engine.search.table import Table
from hedgerun.bots.engine.search.tree import Tree
from hedgerun.bots.engine.translation import field_of
from hedgerun.core.position import Position

TABLE_BITS = 18  # 6 MB, and about a slot for each position that 0.3 s of search judges
SLOTS_FOR_A_PLAYOUT = 32  # one for each of its positions
# How much a playout counts beside the net: when the rivals have no walls left, and when they have
# all. The players in a playout keep their walls for the finish, so it suits rivals who do.
# With 0.2 less, Nightmare won about 9 points less against Normal in `wallrush-edge` and
# `pointrush-3`.
PLAYOUTS_SHARES = {
    "wallrush-centre": (0.1, 0.2),
    "wallrush-edge": (0.3, 0.7),
    "pointrush-3": (0.3, 0.4),
    "pointrush-4": (0.3, 0.4),
}


class Searcher:
    """With no `playouts` to keep to, the search builds on what this process has found before.

    With them it starts afresh, so that it can be repeated exactly. `blur` is for two pawns.
    Among more, a search that `expects_mistakes` counts the mover as the best player at the table.
    """

    def __init__(
        self,
        position: Position,
        history: Sequence[Position],
        playouts: int | None,
        dice: Dice,
        blur: int = 0,
        expects_mistakes: bool = False,
    ) -> None:
        self.field = field_of(position)
        self._repeated = [field_of(each).key for each in repeated(position, history)]
        self._position, self._dice = position, dice
        self._duel: Duel | None = None
        self._net = Net(position.variant, weights_of(position.variant))
        if pawns_in(position) == 2:
            self._duel = Duel(self._net, _table_for(playouts), dice, blur)
        elif expects_mistakes:
            self._net.features.expert = self.field.turn

    def choose(self, moves: list[int], budget: Budget) -> Finding:
        if self._duel:
            return self._duel.choose(self.field, moves, budget, self._repeated)
        variant = self._position.variant
        policy = Policy(policy_weights_of(variant), turned_squares(variant))
        tree = Tree(self._net, policy, _playouts_share(self._position), budget, self._dice)
        return tree.choose(self.field, moves)


def add_serious_walls(moves: Moves, field: Field, pawns: int) -> None:
    """The likeliest walls first. Between two pawns all the rest follow, so that proofs hold."""
    moves.add_walls_against_all(field)
    moves.add_walls_touching(field)
    if pawns == 2:
        moves.add_every_wall(field)


def pawns_in(position: Position) -> int:
    return sum(square is not None for square in position.squares)


def repeated(position: Position, history: Sequence[Position]) -> list[Position]:
    """The positions that have come up twice since the last wall, once for each later time.

    To come back to a position once may be a slip that the other side will not make again.
    """
    seen: Counter[object] = Counter()
    again = []
    for each in (*history, position):
        if each.walls_left == position.walls_left:
            seen[each.turn, each.squares] += 1
            if seen[each.turn, each.squares] > 1:
                again.append(each)
    return again


def _playouts_share(position: Position) -> float:
    variant = position.variant
    rivals = [seat for seat, square in enumerate(position.squares) if square is not None]
    stocks = [position.walls_left[seat] for seat in rivals if seat != position.turn]
    kept = sum(stocks) / (variant.walls * len(stocks))
    least, most = PLAYOUTS_SHARES[variant.id]
    return least + (most - least) * kept**8  # a few spent walls take it near the least


def _table_for(playouts: int | None) -> Table:
    if playouts is None:
        return _lasting_table()
    return Table(min((playouts * SLOTS_FOR_A_PLAYOUT).bit_length(), TABLE_BITS))


@cache
def _lasting_table() -> Table:
    return Table(TABLE_BITS)
