"""Playing a record's moves, and reading back what its tags say of the game."""

from collections.abc import Generator, Iterable, Iterator
from copy import copy
from typing import NamedTuple, get_args

from hedgerun.core.notation import PASS, is_move, is_pawn_move, read_move
from hedgerun.core.position import Position, Reason
from hedgerun.core.record.reading import Written, read_record
from hedgerun.core.record.writing import Rounds
from hedgerun.core.refusal import RuleError, Values, quoted
from hedgerun.core.variants import VARIANTS, Variant, find_variant

_REASONS: dict[str, Reason] = {reason: reason for reason in get_args(Reason)}
_ON_THE_BOARD = ("goal", "bank", "move_limit")


class Ending(NamedTuple):
    winner: int | None
    reason: Reason | None  # None if the record gives none that is known here


class Replayed(NamedTuple):
    line: list[Position]  # from the start on
    names: list[str | None]  # by seat
    ending: Ending | None  # the board's, or else the one that the tags give
    skipped: list[str]  # the lines of its title and its closing remark


def replay(record: str, variant: str | None = None, starter: int | None = None) -> list[Position]:
    """Every position of a typed or saved game, from the start on.

    `variant` and `starter` stand in for tags that the record lacks. With no starter, it is the
    seat with which the first pawn move can be made. With no variant, it is the only one in which
    the moves are legal.
    """
    if not record and variant:  # as a program gets from " ".join(moves)
        return [Position.start(variant, starter or 0)]
    return replay_record(record, variant, starter).line


def replay_record(record: str, variant: str | None, starter: int | None) -> Replayed:
    *_, replayed = replay_in_steps(record, variant, starter)
    assert replayed is not None
    return replayed


def replay_in_steps(
    record: str | list[str], variant: str | None, starter: int | None
) -> Iterator[Replayed | None]:
    """For a caller with other work to do. Each step gives None, except for the last."""
    written = (
        (yield from read_record(record)) if isinstance(record, str) else Written({}, record, [])
    )
    if played := _read_variant(written.tags.get("variant"), variant):
        line = yield from _line_in(played, written, starter)
    else:
        line = yield from _line_in_the_only_variant(written, starter)
    names = [written.tags.get(colour) for colour in line[0].variant.colours]
    yield Replayed(line, names, _read_ending(written.tags, line[-1]), written.skipped)


def _line_in(
    variant: Variant, written: Written, starter: int | None
) -> Generator[None, None, list[Position]]:
    tags, moves, _ = written
    first = _read_starter(tags["starter"], variant) if "starter" in tags else starter
    if starter not in (None, first):
        raise RuleError("bad_request", f"The record's starter is seat {first}, not {starter}.")
    if first is None:
        first = yield from _find_starter(variant, moves)
    line = []
    for position in _playing(Position.start(variant.id, first), moves):
        line.append(position)
        yield
    return line


def _line_in_the_only_variant(
    written: Written, starter: int | None
) -> Generator[None, None, list[Position]]:
    lines, faults = {}, {}
    for variant in VARIANTS.values():
        try:
            lines[variant.id] = yield from _line_in(variant, written, starter)
        except RuleError as fault:
            faults[variant.id] = copy(fault)  # with no traceback
    if len(lines) == 1:
        return lines.popitem()[1]
    if lines:
        raise RuleError(
            "bad_request",
            f"The record does not name its variant, and its moves fit {' and '.join(lines)}. "
            f'Choose one, or add a line like [Variant "{next(iter(lines))}"] above the moves.',
            cause="variant_unclear",
        )
    furthest = max(faults, key=lambda name: (faults[name].ply is not None, faults[name].ply))
    code, detail, ply = faults[furthest].args
    if code != "bad_notation":
        detail = f"The record does not name its variant, and fits none. As {furthest}: {detail}"
    raise RuleError(code, detail, ply, values=faults[furthest].values)


def play_through(start: Position, moves: Iterable[str]) -> list[Position]:
    """The start and the position after each move, with forced passes filled in."""
    return list(_playing(start, moves))


def _playing(position: Position, moves: Iterable[str]) -> Iterator[Position]:
    rounds = Rounds()
    yield position
    for typed in moves:
        number = rounds.count(position)
        try:
            move = read_move(typed)
            while move != PASS and position.must_pass():
                yield (position := position.play(PASS))
                number = rounds.count(position)
            yield (position := position.play(move))
        except RuleError as fault:
            ply = position.ply
            detail = f"Move {ply + 1} ({quoted(typed)}) in round {number}: {fault.detail}"
            values: Values = {"number": ply + 1, "move": quoted(typed), "round": number}
            raise RuleError(fault.code, detail, ply, values=values) from None


def _find_starter(variant: Variant, moves: list[str]) -> Generator[None, None, int]:
    """Seat 0 if no seat fits. Walls may come before any pawn moves."""
    opening = []
    for typed in moves:
        opening.append(typed)
        yield
        if is_pawn_move(typed) or not is_move(typed):
            break
    for seat in range(variant.players):
        try:
            for _ in _playing(Position.start(variant.id, seat), opening):
                yield
        except RuleError:
            continue
        return seat
    return 0


def _read_variant(tagged: str | None, given: str | None) -> Variant | None:
    names = [name for name in (tagged, given) if name is not None]
    if not names:
        return None
    played, asked = find_variant(names[0]), find_variant(names[-1])
    if played is not asked:
        raise RuleError("bad_request", f"The record's variant is {played.id}, not {asked.id}.")
    return played


def _read_starter(text: str, variant: Variant) -> int:
    if (seat := _read_seat(text, variant)) is None:
        raise RuleError(
            "bad_request",
            f"The Starter tag must be a seat from 0 to {variant.players - 1}, not {quoted(text)}.",
        )
    return seat


def _read_seat(text: str, variant: Variant) -> int | None:
    for seat, colour in enumerate(variant.colours):
        if text.lower() in (str(seat), colour):
            return seat
    return None


def _read_ending(tags: dict[str, str], last: Position) -> Ending | None:
    if outcome := last.outcome():
        return Ending(outcome.winner, outcome.reason)
    result, reason = (" ".join(tags.get(name, "").lower().split()) for name in ("result", "reason"))
    if reason in _ON_THE_BOARD:
        return None  # the moves stop short of it
    winner = _read_seat(result.removesuffix(" wins"), last.variant)
    if winner is None and result != "no winner":
        return None
    return Ending(winner, _REASONS.get(reason))
