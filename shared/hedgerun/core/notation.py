"""Moves as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from hedgerun.core.refusal import RuleError, quoted

PASS = "pass"
OUT = "out"

_LONGEST_WORD = 100  # a longer one is no move however it is spelled, so no time is spent on it
_MOVE = re.compile(r"[a-z][0-9]{1,2}[hv]?|pass|out")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060]")
_PAWN_MOVE = re.compile(r"[a-z][0-9]{1,2}")
_WALL_LETTER_FIRST = re.compile(r"([hv])([a-z][0-9]{1,2})")
_TOKEN = re.compile(
    r"""
      \{ [^{}]* \}                   # a comment
    | (?P<number> [0-9]++ )          # of a round
      (?: [ ]? (?P<stop> \.+ | : | \) ) | (?= [\s,;] ) )
    | [!?]++ | \$[0-9]++             # a mark
    | [-\u2010-\u2015]++ (?!\S)      # a dash between moves
    | (?P<word> [{()] | [^\s,;/{()$]+ | \$ )
    """,
    re.VERBOSE,
)


class Number(NamedTuple):
    typed: str
    value: int
    is_bare: bool  # with no full stop, colon or bracket
    starts_a_line: bool


def read_move(text: str) -> str:
    """One move in its lower-case spelling. Whether it is legal is for a position to say."""
    if _MOVE.fullmatch(text):
        return text
    move = _spelled(text)
    if _MOVE.fullmatch(move):
        return move
    if move.startswith("["):
        raise RuleError("bad_notation", 'Write a tag as [Name "value"], above the moves.')
    if move in ("(", ")"):
        raise RuleError("bad_notation", "A side line needs both a ( and a ).")
    if move == "{":
        raise RuleError("bad_notation", "A comment opens with { and never closes with }.")
    raise RuleError(
        "bad_notation",
        f"{quoted(text)} is not a move. Write a pawn move as the square it ends on, like e2. "
        "Write a wall as its square nearest to a1 and then h or v, like e3h or e3v.",
    )


def is_move(text: str) -> bool:
    return _MOVE.fullmatch(_spelled(text)) is not None


def is_pawn_move(text: str) -> bool:
    return _PAWN_MOVE.fullmatch(_spelled(text)) is not None


def split_moves(text: str) -> Iterator[str]:
    """The words of a typed game that stand for moves: no numbers, marks, comments or side lines."""
    return (word for word in split_words(text) if isinstance(word, str))


def split_words(text: str) -> Iterator[str | Number]:
    """The same, with the numbers."""
    text, depth = in_ascii(text), 0  # of side lines
    next_round = ""  # where rounds are written as 1), this closes no side line
    for token in _TOKEN.finditer(text):
        word = token["word"]
        if word == "(":
            depth += 1
        elif depth and token[0] == next_round:
            break
        elif depth:
            depth -= ")" in (word, token["stop"])
        elif word:
            yield word
        elif token["number"]:
            value, starts_a_line = int(token["number"][:9]), text[token.start() - 1] == "\n"
            next_round = f"{value + 1})" if token["stop"] == ")" else ""
            yield Number(token[0], value, not token["stop"], starts_a_line)
    if depth:
        yield "("


def _spelled(text: str) -> str:
    if len(text := text.strip()) > _LONGEST_WORD:
        return text
    move = in_ascii(text).strip().lower().removesuffix(".").rstrip("!?")
    return f"{wall[2]}{wall[1]}" if (wall := _WALL_LETTER_FIRST.fullmatch(move)) else move


def in_ascii(text: str) -> str:
    """With what an East Asian keyboard or a word processor writes turned into ASCII."""
    if text.isascii():
        return text
    # A character at a time. Over a whole text, NFKC sorts a pile of accents in quadratic time.
    forms = {ord(one): unicodedata.normalize("NFKC", one) for one in set(text)}
    plain = {number: form for number, form in forms.items() if form.isascii()}
    return _INVISIBLE.sub("", text.translate(plain))
