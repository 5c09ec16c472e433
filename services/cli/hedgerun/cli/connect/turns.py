"""A turn as the engine is told it: its share of the clock, and a board on which seat 0 started."""

from math import inf
from string import ascii_lowercase
from typing import NamedTuple

from hedgerun.bots.matches.outside import Clocks
from hedgerun.core.notation import OUT, PASS
from hedgerun.protocol.games import GameView

_MARGIN_SECONDS = 1  # for the move to reach the server
_TURNS_AHEAD = 20  # each player takes 20 to 40 turns, and the last ones need no thought
_LEAST_SECONDS = 0.01


class Allowance(NamedTuple):
    thinking: float  # what the engine is asked to take
    latest: float  # when a move is played without it


def clocks_of(game: GameView) -> Clocks:
    """For the seat that is to move."""
    assert game.turn is not None
    own, rival = (game.seats[(game.turn + ahead) % len(game.seats)].bank_ms for ahead in (0, 1))
    turn, bank, rivals_bank = (ms if ms is None else ms / 1000 for ms in (game.turn_ms, own, rival))
    return Clocks(turn, bank, game.increment_seconds, rivals_bank)


def allowance(clocks: Clocks, most_seconds: float) -> Allowance:
    """Thinking takes half of what is left at most, so that a crashed engine has a second try."""
    turn = inf if clocks.turn is None else clocks.turn
    latest = max(turn - _MARGIN_SECONDS, turn / 2)
    share = inf
    if clocks.bank is not None:
        share = clocks.bank / _TURNS_AHEAD + (clocks.increment or 0) * 0.8
        latest = min(latest, clocks.bank / 2)  # an engine that hangs must not take the whole bank
    return Allowance(round(max(min(most_seconds, share, latest / 2), _LEAST_SECONDS), 3), latest)


def turned_round(move: str, size: int) -> str:
    """The same move, seen from the other side of the board. A wall is named by its lower left."""
    if move in (PASS, OUT):
        return move
    lie = move[-1] if move[-1] in "hv" else ""
    last = size - 1 - bool(lie)
    file, rank = ascii_lowercase.index(move[0]), int(move[1:].removesuffix(lie)) - 1
    return f"{ascii_lowercase[last - file]}{last - rank + 1}{lie}"
