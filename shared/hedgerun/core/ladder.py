"""The four levels on the programs' ladder. Their ratings are fixed, and so they set its scale."""

from typing import get_args

from hedgerun.core.game import Level
from hedgerun.core.ratings import OPPONENTS_TO_ESTABLISH, Rating

# Normal has a new player's rating. The gaps are the arena's Elo between neighbours, rounded:
# see docs/engines.md.
_RATINGS: dict[str, dict[Level, int]] = {
    "wallrush-2": {"easy": 900, "normal": 1500, "hard": 1800, "nightmare": 2500},
    "pointrush-2": {"easy": 1200, "normal": 1500, "hard": 1700, "nightmare": 2300},
}
_DEVIATION = 50  # about how well those gaps are known


def id_of(level: Level) -> str:
    """What stands for a level where the API has a player's id."""
    return f"level-{level}"


LEVELS: dict[str, Level] = {id_of(level): level for level in get_args(Level)}


def ratings_of(level: Level, now_ms: int) -> dict[str, Rating]:
    """By variant. They are the same at every speed, and always established."""
    opponents = ("-",) * OPPONENTS_TO_ESTABLISH
    return {
        variant: Rating(by_level[level], _DEVIATION, rated_ms=now_ms, opponents=opponents)
        for variant, by_level in _RATINGS.items()
    }
