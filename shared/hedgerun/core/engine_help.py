"""When the engine's opinion would be unfair to someone in a live game."""

from collections.abc import Iterator, Sequence
from typing import Literal

from hedgerun.core.game import Game
from hedgerun.core.notation import PASS
from hedgerun.core.position import Position
from hedgerun.core.refusal import RuleError
from hedgerun.core.terms import needs_presence

Restriction = Literal["everywhere", "nearby"]

PLIES_BEFORE, PLIES_AFTER = 2, 4  # what counts as near a game's position
_LONGEST_STEP = 2  # a jump or a side-step, in squares


def bars_the_engine(game: Game) -> bool:
    return not (game.result or game.setup.terms.hints)


def restriction(game: Game, player: str) -> Restriction | None:
    """For which positions this game keeps the player from the engine's help.

    A daily game, or one with no clock, can last for weeks, so it leaves the rest open.
    """
    states = {game.seats[seat].state for seat in game.setup.seats_of(player)}
    if not (bars_the_engine(game) and states & {"playing", "taken_over"}):
        return None
    return "everywhere" if needs_presence(game.setup.terms.speed) else "nearby"


def nearness(games: Sequence[Position], line: Sequence[Position]) -> Iterator[int | None]:
    """The plies of a line whose positions are near that of any of these games, and None for others.

    Boards are compared, and not moves, so another order of the same moves is as near. A position
    at an earlier ply does not count as after a game's merely because the pawns could walk back.
    """
    for game in games:
        if game.variant.id != line[0].variant.id:
            continue
        reached_at = game.ply
        for position in line:
            if _leads_to(position, game, 0):
                reached_at = min(reached_at, position.ply)
            is_near = _leads_to(position, game, PLIES_BEFORE) or (
                position.ply > reached_at and _leads_to(game, position, PLIES_AFTER)
            )
            yield position.ply if is_near else None


def _leads_to(start: Position, goal: Position, plies: int) -> bool:
    """Whether at most so many legal moves turn the one board into the other."""
    if start.turn is None or not 0 <= len(goal.maze.slots) - len(start.maze.slots) <= plies:
        return False
    has, needs = set(start.maze.slots), set(goal.maze.slots)
    if not has <= needs or _least_plies(start, goal) > plies:
        return False
    if _board(start) == _board(goal):
        return True
    walls = [wall.name for wall in goal.maze.walls if wall.slot not in has]
    for move in [*walls, *(start.pawn_moves() or [PASS])] if plies else []:
        try:
            if _leads_to(start.play(move), goal, plies - 1):
                return True
        except RuleError:  # a wall that cannot be placed yet
            continue
    return False


def _least_plies(start: Position, goal: Position) -> int:
    """A quick bound, which keeps the search to a few dozen positions."""
    size, plies = start.variant.board.size, len(goal.maze.slots) - len(start.maze.slots)
    for here, there in zip(start.squares, goal.squares, strict=True):
        if here is not None and there is not None:
            apart = abs(here % size - there % size) + abs(here // size - there // size)
            plies += -(-apart // _LONGEST_STEP)
    return plies


def _board(position: Position) -> tuple[object, ...]:
    """Without the stocks, so that it makes no difference who placed which wall."""
    return position.turn, position.squares, set(position.maze.slots)
