"""The net: one layer of units, in integers, through which each seat's view gives its score."""

from array import array
from math import exp

from hedgerun.bots.engine.codes import MOST_SEATS, SQUARES, filled
from hedgerun.bots.engine.evaluation.features import Features
from hedgerun.bots.engine.evaluation.layout import (
    MOST_PLANES,
    SCORE_SCALE,
    UNIT_BITS,
    UNITS,
    input_count,
    rows_for,
)
from hedgerun.bots.engine.field import Field
from hedgerun.core.variants import Variant

MOST_LEAD = 2047  # odds of 3,000 to 1, which leaves the higher scores for results that are proven
ODDS = [exp(-behind / SCORE_SCALE) for behind in range(MOST_LEAD + 1)]


class Units:
    """The units' sums for one seat.

    A search goes from each position to one much like it, so only the inputs that differ from the
    last position's are added or taken away. The loops enumerate an array, which gives C a fixed
    length that it turns into a few vector instructions.
    """

    def __init__(self, weights: "array[int]", rows: "array[int]") -> None:
        self.weights, self.rows = weights, rows
        self.sums = filled(0, UNITS)
        self.planes = filled(0, MOST_PLANES)

    def update(self, features: Features, field: Field, seat: int) -> None:
        for plane in range(features.count):
            now, before = features.planes[MOST_PLANES * seat + plane], self.planes[plane]
            self.planes[plane] = now
            came, went = now & ~before, before & ~now
            while came:
                self.add(UNITS * self.rows[SQUARES * plane + field.lowest(came)])
                came &= came - 1
            while went:
                self.subtract(UNITS * self.rows[SQUARES * plane + field.lowest(went)])
                went &= went - 1

    def add(self, row: int) -> None:
        for unit, total in enumerate(self.sums):
            self.sums[unit] = total + self.weights[row + unit]

    def subtract(self, row: int) -> None:
        for unit, total in enumerate(self.sums):
            self.sums[unit] = total - self.weights[row + unit]

    def score(self, row: int) -> int:
        score = 0
        for unit, total in enumerate(self.sums):
            active = total if total > 0 else 0
            score += active * self.weights[row + unit]
        return score >> UNIT_BITS


class Net:
    """Judges one variant's positions. It is not to be shared between threads."""

    def __init__(self, variant: Variant, weights: "array[int]") -> None:
        self.features = Features()
        self.units = [Units(weights, rows_for(variant, seat)) for seat in range(variant.players)]
        self.first_score_row = input_count(variant)
        self.scores = filled(0, MOST_SEATS)
        self.chances = filled(0.0, MOST_SEATS)

    def judge(self, field: Field) -> None:
        """Fill in the `scores` of the seats that are not out."""
        self.features.read(field)
        for seat in range(field.players):
            if field.pawn[seat] >= 0:
                units = self.units[seat]
                units.update(self.features, field, seat)
                place = seat - field.turn + (field.players if seat < field.turn else 0)
                self.scores[seat] = units.score(UNITS * (self.first_score_row + place))

    def lead(self, field: Field) -> int:
        """The mover's score against its one rival."""
        self.judge(field)
        lead = self.scores[field.turn] - self.scores[field.seat_after(field.turn)]
        return max(-MOST_LEAD, min(lead, MOST_LEAD))

    def weigh(self, field: Field) -> None:
        """Fill in every seat's `chances`."""
        if field.winner >= 0:
            for seat in range(field.players):
                self.chances[seat] = seat == field.winner
            return
        self.judge(field)
        top, total = self.scores[field.turn], 0.0
        for seat in range(field.players):
            if field.pawn[seat] >= 0:
                top = max(top, self.scores[seat])
        for seat in range(field.players):
            stands = field.pawn[seat] >= 0
            self.chances[seat] = ODDS[min(top - self.scores[seat], MOST_LEAD)] if stands else 0.0
            total += self.chances[seat]
        for seat in range(field.players):
            self.chances[seat] /= total

    def chance_after(self, field: Field, move: int) -> float:
        """The mover's."""
        self.weigh(field.after(move))
        return self.chances[field.turn]
