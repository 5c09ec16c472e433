"""Telling a title or a closing remark from moves. What could be a mistyped round is neither.

Each step yields None, so that a server can do other work between.
"""

import re
from collections.abc import Generator
from typing import NamedTuple

from hedgerun.core.notation import in_ascii
from hedgerun.core.position import Position
from hedgerun.core.record.syntax import COMMENT, LIKE_A_MOVE
from hedgerun.core.variants import VARIANTS

_LETTER, _WIDE_LETTER = r"[^\W\d_]", r"[^\W\x00-\x7f]"
# What has no digit and can be left of a move when one of its characters is changed.
_NEARLY_A_MOVE = (
    "[a-k].?|[a-k].[hv]|[hv](?:[a-k].?)?|.ass|p.ss|pa.s|pas.|.ut|o.t|ou.|pa?s?|a?ss?|ou?|u?t"
).replace(".", _LETTER)
# Any other word, or a year.
_PROSE = re.compile(
    rf"""
    (?<![^\W_]) (?:
        (?! (?:{_NEARLY_A_MOVE}) (?![^\W_]) ) {_LETTER}++ (?!\d)
      | {_LETTER}{{4,}}+ \d | \d{{4}}
    ) | {_WIDE_LETTER} \d*+ {_WIDE_LETTER}
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LABEL = re.compile(rf"(?<!\w){_LETTER}{{3,}}+ ([A-K][0-9]{{1,2}})(?![\w-])")  # as in Table A1
_FIRST_STEPS = {
    step.upper()
    for variant in VARIANTS.values()
    for seat in range(variant.players)
    for step in Position.start(variant.id, seat).pawn_moves()
}
_ROUND = re.compile(r"\s*+(?P<number>[0-9]++) ?[.):](?![0-9]++(?!\w))")
_ROUND_ONE = re.compile(
    r"^[ \t]*+1 ?[.):](?![^\n]*?[a-z]{5})|(?<!\S)1 ?[.):](?=[ \t]*+[hv]?[a-k][0-9])",
    re.MULTILINE | re.IGNORECASE,
)
_TITLE_ON_A_LINE = re.compile(
    rf"[^\n]*?(?::| [-\u2010-\u2015])(?=\s)|\s*+(?:{_LETTER}[^\s\d]*+\s++){{2,}}+"
)
_RULED_LINE = re.compile(r"[^\w\[\](){}]*+")
# A last mark such as $2 may be a mistyped e2, so it is named among what was skipped.
_RESULT = re.compile(
    r"(?<!\S)(?:\*|\$[0-9]{1,3}|1[-\u2013:]0|0[-\u2013:]1|1/2-1/2|(?:[0-9]{1,3}\.\s?)?resign(?:s|ed)?\.?)\s*+$",
    re.IGNORECASE,
)
_LOOKED_AT = 4_000  # characters, for prose or for round 1. Those patterns are too slow for more.
_LONGEST_RESULT = len("100. resigned.")


class Parts(NamedTuple):
    title: str
    moves: str
    remark: str


def split_off_remarks(typed: str) -> Generator[None, None, Parts]:
    """Of a text with no tags. If all of it is prose, all of it is given as its moves."""
    text = COMMENT.sub(lambda found: " " * len(found[0]), typed := in_ascii(typed))
    yield
    start = yield from _end_of_the_title(text)
    title = text[:start]
    if not text[start:].strip() or title.count("(") > title.count(")"):
        start = 0
    end = start + (yield from _start_of_the_remark(text[start:]))
    moves = text[start:end]
    is_all_prose = not moves.strip() and not _RESULT.match(text.strip())
    if is_all_prose or (moves.count("(") > moves.count(")") and ")" in text[end:]):
        end = len(text)
    return Parts(text[:start], typed[start:end], text[end:])


def is_a_title(text: str) -> Generator[None, None, bool]:
    """For text above tags or above round 1, where it may also name a square."""
    for line in COMMENT.sub(" ", in_ascii(text)).split("\n"):
        yield
        prose = yield from _count(_PROSE, line[:_LOOKED_AT])
        moves = yield from _count(LIKE_A_MOVE, line)
        if moves > prose or (_ROUND.match(line) and (moves or not prose)):
            return False
    return True


def without_labels(line: str) -> str:
    """Without each `Table A1`, unless a game could begin with that square."""
    return _LABEL.sub(lambda found: found[0] if found[1] in _FIRST_STEPS else "Label", line)


def _end_of_the_title(text: str) -> Generator[None, None, int]:
    if (first := _ROUND_ONE.search(text, 0, _LOOKED_AT)) and (
        yield from is_a_title(text[: first.start()])
    ):
        return text.rfind("[", 0, first.start()) if _opens_a_list(text, first) else first.start()
    start = last = 0
    for line in text.split("\n"):
        yield
        if not _is_a_remark(without_labels(line)):
            break
        last = start if line.strip() else last
        start += len(line) + 1
    yield
    if (numbered := _ROUND.match(line)) and numbered["number"] != "1":
        return last  # round 1 is missing, so the line above may be that
    found = _TITLE_ON_A_LINE.match(line)
    return start + (found.end() if found and _is_only_prose(found[0]) else 0)


def _opens_a_list(text: str, first: re.Match[str]) -> bool:
    return text[: first.start()].rstrip().endswith("[")


def _start_of_the_remark(text: str) -> Generator[None, None, int]:
    end = len(text) + 1
    for line in reversed(text.split("\n")):
        yield
        rest = _without_a_result(_without_a_result(line))  # as in "resigns 1-0"
        if not _is_a_remark(rest):
            return end - 1 - len(line) + len(rest)
        end -= len(line) + 1
    return 0


def _without_a_result(line: str) -> str:
    line = line.rstrip()
    found = _RESULT.search(line, max(len(line) - _LONGEST_RESULT, 0))
    return line[: found.start()] if found else line


def _is_a_remark(line: str) -> bool:
    if _RULED_LINE.fullmatch(line):
        return True
    return bool(_PROSE.search(line, 0, _LOOKED_AT)) and not (
        LIKE_A_MOVE.search(line) or _ROUND.match(line)
    )


def _is_only_prose(title: str) -> bool:
    """For a title on the line of the moves. With no mark to end it, its last word must."""
    if not title[-1].isspace():
        return bool(_PROSE.search(title, 0, _LOOKED_AT)) and _is_a_remark(without_labels(title))
    return bool(_PROSE.match(title.split()[0]) and _PROSE.match(title.split()[-1]))


def _count(pattern: re.Pattern[str], line: str) -> Generator[None, None, int]:
    count = 0
    yield
    for _ in pattern.finditer(line):
        count += 1
        yield
    return count
