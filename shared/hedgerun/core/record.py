"""A whole game as text: tag lines, then numbered rounds."""

import re
from collections.abc import Generator, Iterable, Iterator, Mapping

from hedgerun.core.notation import PASS, is_move, read_move, split_moves
from hedgerun.core.position import Position
from hedgerun.core.refusal import RuleError, quoted
from hedgerun.core.variants import Variant, find_variant

_QUOTES = "\"'“”„\u2018\u2019«»"
# No tag has \" outside its quotes. If one could, a line of them would take quadratic time.
_TAG_OR_COMMENT = re.compile(
    r"""
      \[ [ \t]*+ (?P<name>\w++) [ \t:=]++
      (?P<value> (?: (?<!\\) "(?:[^"\\\n]|\\.)*+" | [^][\n"] )*+ ) \]
    | \{ [^{}]*+ \}
    """,
    re.VERBOSE,
)
_TAGS_THAT_COUNT = ("variant", "starter")
_BROKEN_TAG = re.compile(r"\[[ \t]*+(variant|starter)", re.IGNORECASE)
_PGN_RESULT = re.compile(r"(?<!\S)(?:\*|1-0|0-1|1/2-1/2)\s*+$")


def replay(record: str, variant: str | None = None, starter: int | None = None) -> list[Position]:
    """Every position of a typed or saved game, from the start on.

    `variant` and `starter` stand in for tags that the record lacks. With no starter, seat 0 starts.
    """
    return [position for position in replay_in_steps(record, variant, starter) if position]


def replay_in_steps(
    record: str, variant: str | None, starter: int | None
) -> Iterator[Position | None]:
    """`replay`, for a caller with other work to do. A step that finds no position gives None."""
    tags, moves = yield from _read_tags(record)
    names = [name for name in (tags.get("variant"), variant) if name is not None]
    if not names:
        raise RuleError(
            "bad_request",
            'The record does not name its variant. Choose one, or add a line like [Variant "'
            'wallrush-2"] above the moves.',
        )
    played, asked = find_variant(names[0]), find_variant(names[-1])
    if played is not asked:
        raise RuleError("bad_request", f"The record's variant is {played.id}, not {asked.id}.")
    first = _read_starter(tags["starter"], played) if "starter" in tags else starter
    if starter not in (None, first):
        raise RuleError("bad_request", f"The record's starter is seat {first}, not {starter}.")
    yield from play_in_steps(Position.start(played.id, first or 0), split_moves(moves))


def play_through(start: Position, moves: Iterable[str]) -> list[Position]:
    """The start and the position after each move, with forced passes filled in."""
    return list(play_in_steps(start, moves))


def play_in_steps(position: Position, moves: Iterable[str]) -> Iterator[Position]:
    yield position
    for typed in moves:
        try:
            move = read_move(typed)
            while move != PASS and position.must_pass():
                yield (position := position.play(PASS))
            yield (position := position.play(move))
        except RuleError as fault:
            ply = position.ply
            detail = f"Move {ply + 1} ({quoted(typed)}): {fault.detail}"
            raise RuleError(fault.code, detail, ply) from None


def write_record(start: Position, moves: Iterable[str], tags: Mapping[str, str]) -> str:
    """The text that `replay` reads back. A round is one move of each pawn on the board."""
    every_tag = {"Variant": start.variant.id, "Starter": str(start.turn), **tags}
    lines = [f'[{name} "{_escaped(value)}"]' for name, value in every_tag.items()]
    rounds: list[list[str]] = []
    position, moved = start, set[int | None]()
    for move in moves:
        if not rounds or position.turn in moved:
            rounds.append([])
            moved.clear()
        rounds[-1].append(move)
        moved.add(position.turn)
        position = position.play(move)
    numbered = [f"{number}. {' '.join(played)}" for number, played in enumerate(rounds, 1)]
    return "\n".join([*lines, "", *numbered]) + "\n"


def _read_tags(record: str) -> Generator[None, None, tuple[dict[str, str], str]]:
    """The tags by lower-case name, and the text after them. What stands above is a title."""
    text = "\n".join(record.replace("\ufeff", "").splitlines())
    tags: dict[str, str] = {}
    end = 0
    for found in _TAG_OR_COMMENT.finditer(text):
        yield
        if found["name"] is None:
            continue
        name, value = found["name"].lower(), found["value"].strip()
        if not (tags or name in _TAGS_THAT_COUNT or value.startswith(tuple(_QUOTES))):
            continue  # brackets in a title
        passed_over = text[end : found.start()]
        if broken := _BROKEN_TAG.search(passed_over):
            raise RuleError("bad_notation", f'Write a tag as [{broken[1]} "value"].')
        if (yield from _holds_moves(passed_over)):
            raise RuleError(
                "bad_notation", "A record holds one game, with its tags above its moves."
            )
        value = value.strip(_QUOTES).strip()
        if tags.setdefault(name, value) != value and name in _TAGS_THAT_COUNT:
            raise RuleError("bad_request", f"The record has two {name.title()} tags that differ.")
        end = found.end()
    return tags, _PGN_RESULT.sub("", text[end:])


def _holds_moves(text: str) -> Generator[None, None, bool]:
    """Whether a line is at least half moves, and so no title that may be passed over."""
    for line in _TAG_OR_COMMENT.sub(" ", text).splitlines():
        words = moves = 0
        yield
        for word in split_moves(line):
            words, moves = words + 1, moves + is_move(word)
            yield
        if words and 2 * moves >= words:
            return True
    return False


def _read_starter(text: str, variant: Variant) -> int:
    for seat, colour in enumerate(variant.colours):
        if text.lower() in (str(seat), colour):
            return seat
    raise RuleError(
        "bad_request",
        f"The Starter tag must be a seat from 0 to {variant.players - 1}, not {quoted(text)}.",
    )


def _escaped(value: str) -> str:
    return " ".join(value.replace("\\", "\\\\").replace('"', '\\"').splitlines())
