"""Tables of two, as a weighted matching.

Matching takes a time that grows with the cube of the players. So a large field is first paired as
the Dutch system would if repeats were allowed, and then matched a few of those pairs at a time.
"""

from collections.abc import Sequence
from itertools import chain, combinations, groupby

from hedgerun.matchmaker.tournaments.scoring import Score, seed

Pair = tuple[int, int]  # of places in the order of points and seeds

_WHOLE_FIELD = 40  # players. So many are matched at once, in about 50 ms.
_BLOCK = 10  # pairs
# Among over twice as many players as there are rounds, some pairing has no repeat (Dirac, 1952).
_LARGEST_BLOCK = 32  # pairs
_NEXT_IN_IMPORTANCE = 10**12  # more than any sum of the costs below it


def pairs(scores: Sequence[Score]) -> list[list[Score]]:
    """Of an even number of players, the leaders' first.

    What counts, in this order: no repeats, close points, that one of the two is due the first move,
    and that the top half of a score group meets its bottom half in order.
    """
    field = sorted(scores, key=lambda score: (-score.twelfths, seed(score.entry)))
    ideal = _dutch_pairs(field)
    partner = {one: other for pair in ideal for one, other in (pair, pair[::-1])}
    size = _BLOCK if len(field) > _WHOLE_FIELD else _WHOLE_FIELD
    waiting = [ideal[first : first + size] for first in range(0, len(ideal), size)]
    done: list[list[Pair]] = []
    while waiting:
        block = _matched(waiting.pop(0), field, partner)
        has_a_repeat = any(field[one].met[field[other].entry.number] for one, other in block)
        if has_a_repeat and len(block) < _LARGEST_BLOCK and (waiting or done):
            waiting.insert(0, block + (waiting.pop(0) if waiting else done.pop()))
        else:
            done.append(block)
    return [[field[one], field[other]] for one, other in sorted(chain.from_iterable(done))]


def first_moves_owed(score: Score, seats: int) -> int:
    """Above 0 if they have had less than their share."""
    return score.games - seats * score.first_moves


def _dutch_pairs(field: list[Score]) -> list[Pair]:
    """The last of an odd score group meets the first of the next."""
    found: list[Pair] = []
    left_over: list[int] = []
    for _, places in groupby(range(len(field)), lambda place: field[place].twelfths):
        group = list(places)
        if left_over:
            found.append((left_over.pop(), group.pop(0)))
        if len(group) % 2:
            left_over.append(group.pop())
        half = len(group) // 2
        found += zip(group[:half], group[half:], strict=True)
    return found


def _matched(block: list[Pair], field: list[Score], partner: dict[int, int]) -> list[Pair]:
    import networkx  # slow to import, and only a tournament needs it

    graph = networkx.Graph()
    for one, other in combinations(sorted(chain.from_iterable(block)), 2):
        off_the_ideal = abs(partner[one] - other) + abs(partner[other] - one)
        graph.add_edge(one, other, weight=_cost(field[one], field[other], off_the_ideal))
    return [(min(pair), max(pair)) for pair in networkx.min_weight_matching(graph)]


def _cost(one: Score, other: Score, off_the_ideal: int) -> int:
    owed = first_moves_owed(one, 2), first_moves_owed(other, 2)
    clash = min(map(abs, owed)) if owed[0] * owed[1] > 0 else 0
    repeats, gap = one.met[other.entry.number], one.twelfths - other.twelfths
    cost = 0
    for part in (repeats, gap**2, clash**2, off_the_ideal):
        cost = cost * _NEXT_IN_IMPORTANCE + part
    return cost
