"""The engine's opinions for hints and reviews, the same in a server and in a terminal.

Thinking is counted in playouts and not in time. So it can give way to other work for as long as
it must, and the same moves get the same review on any machine.
"""

from collections.abc import Sequence

from hedgerun.bots.engine.analysis import Assessment, best_move, compare_move
from hedgerun.bots.engine.levels import COMPILED
from hedgerun.bots.engine.searcher import pawns_in
from hedgerun.core.notation import OUT
from hedgerun.core.opinions import DIGITS, Opinion
from hedgerun.core.position import Position
from hedgerun.core.record import play_through

# About 0.3 s and 0.15 s of a core. Uncompiled, the engine takes as long for far fewer.
_HINT_PLAYOUTS, _PLY_PLAYOUTS = (20_000, 10_000) if COMPILED else (300, 150)
_DUEL_SHARE = 0.4  # between two pawns, a playout takes over twice as long
# Among several pawns, a longer search is surer of a line that the rivals may not play. So the
# chances come from a search of this size at any effort, and one calibration holds for all.
_CHANCES_PLAYOUTS = 64
_LONGEST_HINT_SECONDS = 3  # someone is waiting, so on a busy machine a weaker hint beats none
_LONGEST_LINE = 12


def hint(variant: str, starter: int, moves: Sequence[str], effort: float = 1) -> Opinion:
    """Of the position after the moves."""
    *history, position = play_through(Position.start(variant, starter), moves)
    playouts = _playouts(position, _HINT_PLAYOUTS * effort)
    best = best_move(position, history, seconds=_LONGEST_HINT_SECONDS, playouts=playouts)
    return _opinion(position, history, best, best)


def judge(variant: str, starter: int, moves: Sequence[str], effort: float = 1) -> Opinion:
    """Of the last of the moves, and the position before it."""
    *history, position = play_through(Position.start(variant, starter), moves[:-1])
    playouts = _playouts(position, _PLY_PLAYOUTS * effort)
    if moves[-1] == OUT:  # the clock's doing, and no choice on the board
        best = played = best_move(position, history, playouts=playouts)
    else:
        best, played = compare_move(position, moves[-1], history, playouts=playouts)
    return _opinion(position, history, best, played)


def chances_among_several(position: Position, history: Sequence[Position]) -> tuple[float, ...]:
    return best_move(position, history, playouts=_CHANCES_PLAYOUTS).chances


def _playouts(position: Position, among_several: float) -> int:
    return round(among_several * (_DUEL_SHARE if pawns_in(position) == 2 else 1))


def _opinion(
    position: Position, history: Sequence[Position], best: Assessment, played: Assessment
) -> Opinion:
    seat = position.turn
    assert seat is not None
    exact = best.chances if pawns_in(position) == 2 else chances_among_several(position, history)
    chances = [round(chance, DIGITS) for chance in exact]
    favourite = chances.index(max(chances))
    chances[favourite] = round(chances[favourite] + 1 - sum(chances), DIGITS)  # to add up to 1
    loss = round(best.chances[seat] - played.chances[seat], DIGITS)
    return Opinion(seat, best.line[:_LONGEST_LINE], tuple(chances), loss)
