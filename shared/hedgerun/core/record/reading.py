"""One record's text, taken apart into its tags and the words of its moves.

Reading is done in steps, each of which yields None, so that a server can do other work between.
"""

import json
import re
from collections.abc import Generator, Iterable
from itertools import chain
from typing import Any, NamedTuple

from hedgerun.core.notation import is_move, split_moves
from hedgerun.core.record.syntax import (
    FIRST_ROUND,
    JSON_GAME,
    LIKE_A_MOVE,
    QUOTES,
    TAG_OR_COMMENT,
    TAGS_THAT_COUNT,
    is_surely_a_tag,
)
from hedgerun.core.refusal import RuleError

_BROKEN_TAG = re.compile(r"\[[ \t]*+(variant|starter)", re.IGNORECASE)
_PGN_RESULT = re.compile(r"(?<!\S)(?:\*|1-0|0-1|1/2-1/2)\s*+$")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*+)"')
_ESCAPE = re.compile(r'\\(["\\])')
_NO_QUOTES = dict.fromkeys(map(ord, QUOTES), " ")


class Written(NamedTuple):
    tags: dict[str, str]  # by lower-case name
    moves: Iterable[str]


def read_record(record: str) -> Generator[None, None, Written]:
    text = "\n".join(record.replace("\ufeff", "").splitlines())
    if JSON_GAME.match(text):
        return _read_json(text)
    tags, title, body = yield from _read_tags(text)
    if not tags:
        body = yield from _below_the_title(body)
    body = _PGN_RESULT.sub("", body).strip()
    is_a_list = body[:1] == "[" and body[-1:] == "]" and not TAG_OR_COMMENT.match(body)
    words = split_moves(body[1:-1].translate(_NO_QUOTES) if is_a_list else body)
    if (first := next(words, None)) is not None:
        return Written(tags, chain([first], words))
    if not tags or title.strip() or body:
        raise _no_move_in(title + body)
    return Written(tags, [])


def _read_tags(text: str) -> Generator[None, None, tuple[dict[str, str], str, str]]:
    """The tags, the title above them and the text after them."""
    tags: dict[str, str] = {}
    title, end = "", 0
    for found in TAG_OR_COMMENT.finditer(text):
        yield
        if not (is_surely_a_tag(found) or (tags and found["name"])):
            continue
        passed_over = text[end : found.start()]
        _check_for_a_broken_tag(passed_over)
        if (yield from _first_line_of_moves(passed_over)) is not None:
            raise RuleError(
                "bad_notation", "A record holds one game, with its tags above its moves."
            )
        name, value = found["name"].lower(), _unquoted(found["value"].strip())
        if name in TAGS_THAT_COUNT:
            value = value.strip(QUOTES).strip()
        if tags.setdefault(name, value) != value and name in TAGS_THAT_COUNT:
            raise RuleError("bad_request", f"The record has two {name.title()} tags that differ.")
        title, end = title + passed_over, found.end()
    return tags, title, text[end:]


def _below_the_title(text: str) -> Generator[None, None, str]:
    """With no tags, a title that may hold a move is passed over only above round 1."""
    if (start := (yield from _first_line_of_moves(text))) is None:
        return text
    title, body = _without_comments(text[:start]), text[start:]
    _check_for_a_broken_tag(title)
    if title.strip() == "[" or title.count("(") > title.count(")"):
        return text  # a list or a side line has begun
    return text if LIKE_A_MOVE.search(title) and not FIRST_ROUND.match(body) else body


def _first_line_of_moves(text: str) -> Generator[None, None, int | None]:
    """Where the first line starts that is at least half moves, and so is no title."""
    start = 0
    for line in _without_comments(text).split("\n"):
        words = moves = 0
        yield
        for word in split_moves(line):
            words += 1
            moves += is_move(word) or ("-" in word and bool(LIKE_A_MOVE.match(word)))
            moves += word.startswith(("[", *QUOTES)) and is_move(word.strip(f"[]{QUOTES}"))
            yield
        if words and 2 * moves >= words:
            return start
        start += len(line) + 1
    return None


def _without_comments(text: str) -> str:
    """With spaces in their place, so that all else stays where it was."""
    return TAG_OR_COMMENT.sub(lambda found: " " * len(found[0]), text)


def _check_for_a_broken_tag(title: str) -> None:
    if broken := _BROKEN_TAG.search(title):
        raise RuleError("bad_notation", f'Write a tag as [{broken[1]} "value"].')


def _unquoted(value: str) -> str:
    if plain := _QUOTED.fullmatch(value):
        return _ESCAPE.sub(r"\1", plain[1])
    return value.strip(QUOTES).strip()


def _no_move_in(text: str) -> RuleError:
    if not text.strip():
        return RuleError("bad_notation", "The record is empty. Write its moves, like 1. e2 e8.")
    if not LIKE_A_MOVE.search(text):
        return RuleError("bad_notation", "The record has no moves. Write them like 1. e2 e8.")
    if not LIKE_A_MOVE.search(_without_comments(text)):
        where = "a comment. Remove the { and }"
    else:
        where = "a side line or a title. Write them below any tags, with no ( and )"
    return RuleError("bad_notation", f"All the moves are inside {where} around them.")


def _read_json(text: str) -> Written:
    """An object with `moves`. Of a game as the API shows it, more is read."""
    try:
        fields = {name.lower(): value for name, value in json.loads(text).items()}
    except json.JSONDecodeError as fault:
        raise RuleError("bad_notation", f"The record is not valid JSON: {fault}.") from None
    except (RecursionError, ValueError):
        raise RuleError("bad_notation", "The record's JSON is too deep or too long.") from None
    moves = fields.get("moves")
    if isinstance(moves, str):
        moves = list(split_moves(moves))
    if not (isinstance(moves, list) and all(isinstance(move, str) for move in moves)):
        detail = 'Write a JSON record\'s moves as a list, like {"moves": ["e2", "e8"]}.'
        raise RuleError("bad_notation", detail)
    tags = _json_tags(fields)
    if not (moves or tags):
        raise _no_move_in("{}")
    return Written(tags, moves)


def _json_tags(fields: dict[str, Any]) -> dict[str, str]:
    tags = {name: str(fields[name]) for name in TAGS_THAT_COUNT if fields.get(name) is not None}
    for seat in seats if isinstance(seats := fields.get("seats"), list) else ():
        match seat:
            case {"colour": str(colour), "name": str(name)}:
                tags.setdefault(colour, name)
    match fields.get("result"):
        case {"winner": int() | None as winner, "reason": str(reason)}:
            tags["result"] = "no winner" if winner is None else f"{winner} wins"
            tags["reason"] = reason
    return tags
