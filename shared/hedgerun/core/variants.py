"""The six games, each a row of data."""

from dataclasses import dataclass
from typing import Literal

from hedgerun.core.board import Board
from hedgerun.core.refusal import RuleError, quoted

Colour = Literal["amber", "pink", "teal", "violet"]
Goal = Literal["centre", "edge"]


@dataclass(frozen=True, slots=True)
class Policy:
    """All that sets WallRush and Pointrush apart, beyond the board."""

    turn_ms: int
    bank_ms: int | None
    room_ms: int
    random_starter: bool
    room_starts_when_full: bool
    clocked_offline: bool  # against computers and on one device, unless the request says
    always_counts_timeouts: bool  # otherwise two in a row matter only in a quick match
    replaces_leavers: bool  # otherwise a leaver ends the game, unless it is a quick match


WALLRUSH = Policy(
    turn_ms=60_000,
    bank_ms=None,
    room_ms=180_000,
    random_starter=True,
    room_starts_when_full=False,
    clocked_offline=False,
    always_counts_timeouts=True,
    replaces_leavers=True,
)
POINTRUSH = Policy(
    turn_ms=32_000,
    bank_ms=300_000,
    room_ms=900_000,
    random_starter=False,
    room_starts_when_full=True,
    clocked_offline=True,
    always_counts_timeouts=False,
    replaces_leavers=False,
)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Variant:
    """One game. `colours`, `starts` and `goals` have an item for each seat."""

    id: str
    policy: Policy
    board: Board
    walls: int
    goal: Goal
    colours: tuple[Colour, ...]
    starts: tuple[int, ...]  # squares
    goals: tuple[int, ...]  # bitboards
    move_limit: int

    @property
    def players(self) -> int:
        return len(self.colours)

    def __repr__(self) -> str:
        return f"<Variant {self.id}>"


def _variant(
    name: str, policy: Policy, size: int, colours: tuple[Colour, ...], walls: int, goal: Goal
) -> Variant:
    area = size * size
    edges = {
        "amber": range(size),
        "pink": range(0, area, size),
        "teal": range(area - size, area),
        "violet": range(size - 1, area, size),
    }
    facing = {"amber": "teal", "pink": "violet", "teal": "amber", "violet": "pink"}
    goals = [[area // 2] if goal == "centre" else edges[facing[colour]] for colour in colours]
    return Variant(
        id=name,
        policy=policy,
        board=Board(size),
        walls=walls,
        goal=goal,
        colours=colours,
        starts=tuple(edges[colour][size // 2] for colour in colours),
        goals=tuple(sum(1 << square for square in squares) for squares in goals),
        move_limit=4 * area,
    )


_TWO: tuple[Colour, ...] = ("amber", "teal")
_THREE: tuple[Colour, ...] = ("amber", "pink", "teal")
_FOUR: tuple[Colour, ...] = ("amber", "pink", "teal", "violet")

VARIANTS = {
    variant.id: variant
    for variant in (
        _variant("wallrush-centre", WALLRUSH, 9, _FOUR, walls=5, goal="centre"),
        _variant("wallrush-edge", WALLRUSH, 9, _FOUR, walls=5, goal="edge"),
        _variant("wallrush-2", WALLRUSH, 9, _TWO, walls=10, goal="edge"),
        _variant("pointrush-2", POINTRUSH, 11, _TWO, walls=12, goal="centre"),
        _variant("pointrush-3", POINTRUSH, 11, _THREE, walls=8, goal="centre"),
        _variant("pointrush-4", POINTRUSH, 11, _FOUR, walls=6, goal="centre"),
    )
}
DEFAULT_VARIANT = "wallrush-centre"


def find_variant(name: str) -> Variant:
    """The variant of that name, in any letter case, and spelled with `center` too."""
    found = VARIANTS.get(name) or VARIANTS.get(name.strip().lower().replace("center", "centre"))
    if found is None:
        choices = ", ".join(VARIANTS)
        raise RuleError("bad_request", f"There is no variant {quoted(name)}. Choose {choices}.")
    return found


RATED_VARIANTS = [variant.id for variant in VARIANTS.values() if variant.players == 2]
