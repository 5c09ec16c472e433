"""The puzzles that come with the server. docs/puzzles.md says how they were made."""

import gzip
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from hedgerun.storage.puzzles.lines import read_puzzle

_DAILY_RATINGS = range(1200, 1900)  # worth a few minutes, and within most people's reach


class Summary(NamedTuple):
    mark: str  # changes with the set
    daily: list[str]  # the ids of the daily puzzles, in the order of their days


def shipped_lines() -> list[bytes]:
    packed = files("hedgerun.storage.puzzles").joinpath("shipped.jsonl.gz").read_bytes()
    return gzip.decompress(packed).splitlines()


@cache
def summary() -> Summary:
    lines = shipped_lines()
    daily = [one.id for one in map(read_puzzle, lines) if one.first_rating in _DAILY_RATINGS]
    return Summary(sha256(b"".join(lines)).hexdigest(), sorted(daily))
