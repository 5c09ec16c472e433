"""Tables of three or four: few repeats first, and then close points."""

import random
from collections.abc import Sequence
from itertools import combinations, groupby
from math import ceil, inf

from hedgerun.matchmaker.tournaments.scoring import Score, seed

Group = tuple[int, ...]  # of places in the order of points

_WHOLE_FIELD = 12  # players, who can sit in at most 15,400 ways
_REACH = 12  # how many tables up or down a player may move to avoid a repeat
_TABLES_SEARCHED = 100  # in all passes together, which keeps a small field under a second
_REPEAT = 10**12  # more than any sum of squared gaps


def groups(scores: Sequence[Score], seats: int) -> list[list[Score]]:
    """The leaders' first. Sizes differ by one at most, so that computers are spread evenly."""
    field = _dealt(scores, seats)
    count = ceil(len(field) / seats)
    places = iter(range(len(field)))
    sizes = [len(field) // count + (table < len(field) % count) for table in range(count)]
    tables = [tuple(next(places) for _ in range(size)) for size in sizes]
    tables = (_best if len(field) <= _WHOLE_FIELD else _improved)(tables, field)
    return [[field[place] for place in table] for table in sorted(tables)]


def _dealt(scores: Sequence[Score], seats: int) -> list[Score]:
    """By points. Equal scores are spread over the tables, so that their top seeds do not meet."""
    field: list[Score] = []
    ordered = sorted(scores, key=lambda score: (-score.twelfths, seed(score.entry)))
    for _, alike in groupby(ordered, lambda score: score.twelfths):
        group = list(alike)
        tables = ceil(len(group) / seats)
        field += (score for table in range(tables) for score in group[table::tables])
    return field


def _improved(tables: list[Group], field: list[Score]) -> list[Group]:
    """A local search, which starts again from a few swaps while there is a repeat."""
    chance, found = random.Random(0), []
    for _ in range(max(_TABLES_SEARCHED // len(tables), 1)):
        for index in range(len(tables)):
            _part_those_who_have_met(tables, index, field)
        found.append((sum(_cost(table, field) for table in tables), tables.copy()))
        if found[-1][0] < _REPEAT:
            break
        for index in range(len(tables)):
            _swap_at_no_loss(tables, index, field, chance)
    return min(found)[1]


def _part_those_who_have_met(tables: list[Group], index: int, field: list[Score]) -> None:
    """Seat one table anew together with each of its neighbours in turn."""
    for other in _neighbours(index, len(tables)):
        if not _repeats([tables[index]], field):
            return
        tables[index], tables[other] = _best([tables[index], tables[other]], field)


def _swap_at_no_loss(
    tables: list[Group], index: int, field: list[Score], chance: random.Random
) -> None:
    for other in _neighbours(index, len(tables)) if _repeats([tables[index]], field) else ():
        before = [tables[index], tables[other]]
        (one, *these), (two, *those) = (chance.sample(table, len(table)) for table in before)
        if _repeats(after := [(two, *these), (one, *those)], field) <= _repeats(before, field):
            tables[index], tables[other] = after


def _neighbours(index: int, count: int) -> list[int]:
    """The nearest first."""
    near = (index + sign * distance for distance in range(1, _REACH + 1) for sign in (1, -1))
    return [other for other in near if 0 <= other < count]


def _repeats(tables: list[Group], field: list[Score]) -> int:
    return sum(_cost(table, field) for table in tables) // _REPEAT


def _best(tables: list[Group], field: list[Score]) -> list[Group]:
    """The cheapest way to seat the same players at tables of the same sizes."""
    least, best = inf, tables

    def seat(rest: Group, sizes: list[int], seated: list[Group], cost: int) -> None:
        nonlocal least, best
        if not rest:
            least, best = cost, seated
        for size in sorted(set(sizes), reverse=True):
            other_sizes = sizes.copy()
            other_sizes.remove(size)
            for company in combinations(rest[1:], size - 1):
                table = (rest[0], *company)
                if (so_far := cost + _cost(table, field)) < least:
                    others = tuple(place for place in rest if place not in table)
                    seat(others, other_sizes, [*seated, table], so_far)

    seat(tuple(sorted(sum(tables, ()))), [len(table) for table in tables], [], 0)
    return best


def _cost(table: Group, field: list[Score]) -> int:
    cost = 0
    for one, other in combinations([field[place] for place in table], 2):
        cost += _REPEAT * one.met.get(other.entry.number, 0) + (one.twelfths - other.twelfths) ** 2
    return cost
