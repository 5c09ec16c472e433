"""A record that is a JSON object. Of a game as the API shows it, more than its moves is read."""

import json
import re
from collections.abc import Generator
from typing import Any, NamedTuple

from hedgerun.core.record.numbering import moves_in
from hedgerun.core.record.remarks import is_a_title
from hedgerun.core.record.syntax import JSON_GAME, LIKE_A_MOVE, TAG_OR_COMMENT, TAGS_THAT_COUNT
from hedgerun.core.refusal import RuleError

_START = re.compile(r'^[ \t]*+(?=\{\s*+")', re.MULTILINE)
_HOW = 'as a list, like {"moves": ["e2", "e8"]}.'


class JsonRecord(NamedTuple):
    tags: dict[str, str]
    moves: list[str]
    around: str  # the text above and below the object


def find_json(text: str) -> Generator[None, None, JsonRecord | None]:
    """None if the text has no object, or only a comment that looks like one."""
    if not (start := _START.search(text)) or TAG_OR_COMMENT.search(above := text[: start.end()]):
        return None
    is_a_game = bool(JSON_GAME.match(text, start.end()))
    try:
        found, end = json.JSONDecoder().raw_decode(text, start.end())
    except (RecursionError, ValueError) as fault:
        if not is_a_game:
            return None
        if isinstance(fault, json.JSONDecodeError):
            raise RuleError("bad_notation", f"The record is not valid JSON: {fault}.") from None
        raise RuleError("bad_notation", "The record's JSON is too deep or too long.") from None
    around = f"{above}\n{text[end:]}"
    if LIKE_A_MOVE.search(text, end) or "{" in around or not (yield from is_a_title(around)):
        if not is_a_game:
            return None
        raise RuleError("bad_notation", "A JSON record is one object, with all the moves in it.")
    fields = {name.lower(): value for name, value in found.items()}
    return JsonRecord(_json_tags(fields), (yield from _moves(fields)), around)


def _moves(fields: dict[str, Any]) -> Generator[None, None, list[str]]:
    moves = fields.get("moves", fields.get("historycsv"))  # as barricade.gg names them
    if moves is None:
        raise RuleError("bad_notation", f"The JSON has no `moves`. Write them {_HOW}")
    if isinstance(moves, str):
        return (yield from moves_in(moves))
    if not (isinstance(moves, list) and all(isinstance(move, str) for move in moves)):
        raise RuleError("bad_notation", f"Write a JSON record's moves {_HOW}")
    return moves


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
