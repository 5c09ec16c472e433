"""Made-up names, for computers and for players who give none."""

from collections.abc import Callable, Collection, Sequence

from hedgerun.core.game import Entrant, Level

_MOODS = """Bold Brisk Calm Canny Clever Daring Eager Fleet Gentle Jolly
    Keen Lucky Merry Nimble Plucky Quiet Sly Spry Swift Wily"""
_CREATURES = """Badger Beetle Cricket Dormouse Ferret Finch Fox Hare Hedgehog Linnet
    Magpie Marten Newt Otter Owl Robin Shrew Stoat Vole Wren"""
_NAMES = [f"{mood} {creature}" for mood in _MOODS.split() for creature in _CREATURES.split()]


# The core has no randomness of its own. Callers pass `random.sample`.
Sample = Callable[[Sequence[str], int], list[str]]


def made_up_names(sample: Sample, count: int, taken: Collection[str] = ()) -> list[str]:
    """Different names, none of them already at the table."""
    return [name for name in sample(_NAMES, count + len(taken)) if name not in taken][:count]


def is_made_up(name: str) -> bool:
    return name in _NAMES


def filled_with_computers(
    sample: Sample, people: Sequence[Entrant | None], seats: int, level: Level
) -> tuple[Entrant, ...]:
    """A computer takes each seat that is None, and each one past the end of `people`."""
    table = [*people, *[None] * (seats - len(people))]
    names = made_up_names(sample, table.count(None), [one.name for one in people if one])
    return tuple(one or Entrant(names.pop(), bot=level) for one in table)
