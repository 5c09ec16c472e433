"""Our side of the protocol of docs/engines.md: one line in, and its answer out."""

from collections.abc import Iterator
from itertools import takewhile

from hedgerun.bots.engine.analysis import best_move
from hedgerun.bots.engine.levels import choose_move
from hedgerun.bots.matches.outside import FIRST_GAME, Clocks
from hedgerun.core.game import Level
from hedgerun.core.notation import split_moves
from hedgerun.core.position import Position
from hedgerun.core.refusal import RuleError, quoted

LONGEST_LINE = 65_536  # characters: far more than a whole game's moves
# A search among several pawns keeps its whole tree, at about 50 MB a second.
MOST_SECONDS, MOST_PLAYOUTS = 10, 1_000_000


class Session:
    """A line that is refused changes nothing. With no `level`, the engine also says why."""

    def __init__(self, level: Level | None) -> None:
        self._level = level
        self._positions = [Position.start(*FIRST_GAME)]

    def answer(self, line: str) -> list[str]:
        if len(line) > LONGEST_LINE:
            return [f"error A line may have at most {LONGEST_LINE:,} characters."]
        command, *words = line.lstrip("\ufeff").lower().split() or [""]
        try:
            match command:
                case "":
                    return []
                case "game":
                    return [self._set_game(words)]
                case "position":
                    return [self._set_position(words)]
                case "go":
                    return list(self._go(words))
            raise _refusal(
                f"There is no command {quoted(command)}. Use game, position, go or quit."
            )
        except RuleError as refusal:
            return [f"error {refusal}"]

    def _set_game(self, words: list[str]) -> str:
        match words:
            case [variant]:
                self._positions = [Position.start(variant)]
            case [variant, starter] if len(starter) == 1 and starter.isdecimal():
                self._positions = [Position.start(variant, int(starter))]
            case _:
                raise _refusal("Write a variant, and the seat that starts: game pointrush-3 0.")
        return "ready 0"

    def _set_position(self, words: list[str]) -> str:
        positions = self._positions[:1]
        for move in split_moves(" ".join(words)):
            try:
                positions.append(positions[-1].play(move))
            except RuleError as refusal:
                raise _refusal(f"Move {len(positions)}: {refusal}") from None
        self._positions = positions
        return f"ready {len(positions) - 1}"

    def _go(self, words: list[str]) -> Iterator[str]:
        seconds, playouts = _budget(words)
        *history, position = self._positions
        if position.turn is None:
            raise _refusal("The game is over.")
        if self._level is None:
            found = best_move(position, history, seconds=seconds, playouts=playouts)
            chances = " ".join(f"{chance:.3f}" for chance in found.chances)
            yield f"info {'proven ' * found.proven}chances {chances} line {' '.join(found.line)}"
            yield f"bestmove {found.move}"
        else:
            move = choose_move(
                position, self._level, seconds=seconds, playouts=playouts, history=history
            )
            yield f"bestmove {move}"


def _budget(words: list[str]) -> tuple[float | None, int | None]:
    """It needs no clocks, for the seconds that it is given allow for them."""
    try:
        match list(takewhile(lambda word: word not in Clocks._fields, words)):
            case []:
                return None, None
            case [seconds] if 0 <= float(seconds) <= MOST_SECONDS:
                return float(seconds), None
            case ["playouts", count] if 0 <= int(count) <= MOST_PLAYOUTS:
                return None, int(count)
    except ValueError:
        pass
    raise _refusal(
        f"Write go, go SECONDS (0 to {MOST_SECONDS}) or go playouts N (0 to {MOST_PLAYOUTS})."
    )


def _refusal(message: str) -> RuleError:
    return RuleError("bad_request", message)
