"""The page's words: one Fluent file for each language, sent in two parts."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

# An entry begins a line. Its later lines are indented or blank, or close a choice.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Catalogue:
    entries: Mapping[str, str]  # the source of each, by its id

    def text_of(self, message: str) -> str:
        """For one that is plain text."""
        return " ".join(self.entries[message].partition("=")[2].split())

    def split(self, code: str) -> tuple[str, str]:
        """The entries that this code may ask for, and the others."""
        is_named = named_in(code)
        parts: tuple[list[str], list[str]] = [], []
        for name, source in self.entries.items():
            is_first = is_named(name) or name == "language-direction" or name.startswith("-")
            parts[0 if is_first else 1].append(source)
        return "\n".join(parts[0]), "\n".join(parts[1])


def named_in(code: str) -> Callable[[str], bool]:
    """Code names a message whole, as in "cancel", or by its start, as in `level-${level}`."""
    whole = set(re.findall(r'"([\w-]+)"', code))
    starts = tuple(re.findall(r"`([\w-]+-)\$\{", code))
    return lambda name: name in whole or name.startswith(starts)


def read_catalogues(folder: Path) -> dict[str, Catalogue]:
    """By language tag. English stands in for what a language lacks."""
    own = {path.stem: entries_in(path) for path in sorted(folder.glob("*.ftl"))}
    return {tag: Catalogue(own["en"] | entries) for tag, entries in own.items()}


def entries_in(path: Path) -> dict[str, str]:
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(path.read_text(encoding="utf-8-sig"))}
