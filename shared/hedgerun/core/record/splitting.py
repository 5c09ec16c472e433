"""Finding where each record of a file begins, a line at a time."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from hedgerun.core.record.remarks import without_labels
from hedgerun.core.record.syntax import (
    FIRST_ROUND,
    JSON_GAME,
    LIKE_A_MOVE,
    TAG_OR_COMMENT,
    is_surely_a_tag,
)
from hedgerun.core.refusal import RuleError

_SECOND_ROUND = re.compile(r"(?<!\S)2 ?[.):]")


def split_records(lines: Iterable[str], longest: int) -> Iterator[str | None]:
    """Each record's text, and at least one, from lines with their ends. Other steps give None.

    A record of more than `longest` characters is cut short after them, and nothing more is read.
    """
    record = _Record()
    for line in lines:
        if record.ends_before(line):
            text, title = record.cut()
            yield text
            record = _Record(title, sum(map(len, title)))
        record.add(line)
        if record.length > longest:
            break
        yield None
    yield "".join(record.lines)


def no_such_record(number: int, count: int) -> RuleError:
    return RuleError("bad_request", f"There is no record {number}. The last is number {count}.")


@dataclass
class _Record:
    lines: list[str] = field(default_factory=list)
    length: int = 0
    tags: set[str] = field(default_factory=set)
    has_moves: bool = False
    has_second_round: bool = False
    is_json: bool = False
    is_in_a_comment: bool = False
    gap: int | None = None  # the first blank line that no tag or move has followed

    def ends_before(self, line: str) -> bool:
        line = line.lstrip("\ufeff \t")
        if self.is_in_a_comment:
            return False
        if self.is_json:
            return bool(JSON_GAME.match(line))
        has_gap = self.gap is not None
        if (tag := TAG_OR_COMMENT.match(line)) and is_surely_a_tag(tag):
            if tag["name"].lower() in self.tags:
                return self.has_moves or has_gap  # a game may have ended before its first move
            return bool(self.tags) and self.has_moves and has_gap
        return has_gap and self.has_second_round and bool(FIRST_ROUND.match(line))

    def cut(self) -> tuple[str, list[str]]:
        """Its text, and the lines after it, which are the next one's title."""
        title = [] if self.gap is None else self.lines[self.gap :]
        return "".join(self.lines[: self.gap]), title

    def add(self, line: str) -> None:
        self.lines.append(line)
        self.length += len(line)
        line = line.lstrip("\ufeff").strip()
        if self.is_in_a_comment:
            _, closing, line = line.partition("}")
            self.is_in_a_comment = not closing
        elif not line and self.gap is None:
            self.gap = len(self.lines) - 1
        elif JSON_GAME.match(line) and line.endswith("}"):
            self.is_json, self.gap = True, None
            return
        if line:
            self._note(line)

    def _note(self, line: str) -> None:
        tags = {
            tag["name"].lower() for tag in TAG_OR_COMMENT.finditer(line) if is_surely_a_tag(tag)
        }
        words, opening, _ = TAG_OR_COMMENT.sub(" ", line).partition("{")
        self.is_in_a_comment = bool(opening)
        has_moves = bool(LIKE_A_MOVE.search(without_labels(words))) or words.strip()[:1].isdigit()
        if tags and not self.tags:
            self.has_moves = self.has_second_round = False  # all above was a title
        if tags or has_moves:
            self.gap = None
        self.tags |= tags
        self.has_moves |= has_moves
        self.has_second_round |= self.has_moves and bool(_SECOND_ROUND.search(words))
