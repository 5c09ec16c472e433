"""One record's text, taken apart into its tags and the words of its moves.

Reading is done in steps, each of which yields None, so that a server can do other work between.
"""

import re
from collections.abc import Generator
from typing import NamedTuple

from hedgerun.core.notation import is_move, split_moves
from hedgerun.core.record.json_records import find_json
from hedgerun.core.record.numbering import moves_in
from hedgerun.core.record.remarks import is_a_title, split_off_remarks
from hedgerun.core.record.syntax import (
    COMMENT,
    LIKE_A_MOVE,
    QUOTES,
    TAG_OR_COMMENT,
    TAGS_THAT_COUNT,
    is_surely_a_tag,
)
from hedgerun.core.refusal import RuleError

_BROKEN_TAG = re.compile(r"\[[ \t]*+(variant|starter)", re.IGNORECASE)
_FENCE = re.compile(r"^[ \t]*+```\w*+[ \t]*+$", re.MULTILINE)  # around code in Markdown
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*+)"')
_ESCAPE = re.compile(r'\\(["\\])')
_NO_QUOTES = dict.fromkeys(map(ord, QUOTES), " ")


class Written(NamedTuple):
    tags: dict[str, str]  # by lower-case name
    moves: list[str]
    skipped: list[str]  # the lines of its title and its closing remark


def read_record(record: str) -> Generator[None, None, Written]:
    text = _FENCE.sub("", "\n".join(record.replace("\ufeff", "").splitlines()))
    if found := (yield from find_json(text)):
        if not (found.moves or found.tags):
            raise _no_move_in("{}")
        return Written(found.tags, found.moves, _lines(found.around))
    yield
    tags, above, below = yield from _read_tags(text)
    title, body, remark = yield from split_off_remarks(below)
    _check_for_a_broken_tag(title + remark)
    body = body.strip()
    is_a_list = body[:1] == "[" and body[-1:] == "]" and not TAG_OR_COMMENT.match(body)
    moves = yield from moves_in(body[1:-1].translate(_NO_QUOTES) if is_a_list else body)
    if not moves and (not tags or above.strip() or title.strip() or body):
        raise _no_move_in(above + below)
    return Written(tags, moves, _lines(f"{above}\n{title}\n{remark}"))


def _lines(skipped: str) -> list[str]:
    return [" ".join(line.split()) for line in COMMENT.sub("", skipped).split("\n") if line.strip()]


def _read_tags(text: str) -> Generator[None, None, tuple[dict[str, str], str, str]]:
    """The tags, the title above them and the text after them."""
    tags: dict[str, str] = {}
    title, end = "", 0
    for found in TAG_OR_COMMENT.finditer(text):
        yield
        if not (is_surely_a_tag(found) or (tags and found["name"] and not _is_a_list(found))):
            continue
        passed_over = text[end : found.start()]
        _check_for_a_broken_tag(passed_over)
        if not (yield from is_a_title(passed_over)):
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


def _is_a_list(tag: re.Match[str]) -> bool:
    """Moves in brackets look like a tag when the first is mistyped."""
    return len(tag["name"]) <= 4 and any(map(is_move, split_moves(tag["value"])))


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
    if not LIKE_A_MOVE.search(TAG_OR_COMMENT.sub(" ", text)):
        where = "a comment. Remove the { and }"
    else:
        where = "a side line or a title. Write them below any tags, with no ( and )"
    return RuleError("bad_notation", f"All the moves are inside {where} around them.")
