"""Fits the net to examples, in floating point, and rounds it to the engine's integers."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from hedgerun.bots.engine.codes import SQUARES
from hedgerun.bots.engine.evaluation import layout
from hedgerun.bots.engine.evaluation.layout import FACT_VALUES, UNITS
from hedgerun.core.variants import Variant

# These were chosen by the loss on games that were left out of the fit.
BATCH = 256
FIRST_SLOPES, FIRST_SCORES = 0.3, 0.05  # the spread of random weights. With less, units die.
MOMENTUM, SPREAD_MEMORY = 0.9, 0.999  # Adam's usual values
OUT_SCORE = -30.0  # a seat that is out has no chance
FACTS_IN_A_PLANE = SQUARES // FACT_VALUES


@dataclass
class Examples:
    inputs: sparse.csr_matrix  # a row for each seat of each position, starting with the mover
    targets: np.ndarray  # a row of chances for each position, in the same order

    @classmethod
    def of(cls, variant: Variant, views: Iterable[tuple[int, list[int], float]]) -> "Examples":
        """Each view is a seat, its inputs and its chance."""
        bits, ends, seats, targets = array("H"), [0], array("B"), array("f")
        for seat, inputs, chance in views:
            bits.fromlist(inputs)
            ends.append(len(bits))
            seats.append(seat)
            targets.append(chance)
        rows = np.array([layout.rows_for(variant, seat) for seat in range(variant.players)])
        columns = rows[np.repeat(np.array(seats), np.diff(ends)), np.array(bits)]
        shape = (len(seats), layout.input_count(variant))
        inputs = sparse.csr_matrix((np.ones(len(columns), np.float32), columns, ends), shape)
        return cls(inputs, np.array(targets).reshape(-1, variant.players))

    @classmethod
    def joined(cls, parts: list["Examples"]) -> "Examples":
        inputs = sparse.vstack([part.inputs for part in parts], format="csr")
        return cls(inputs, np.concatenate([part.targets for part in parts]))


class Model:
    """Beside its own row, each value of a fact has a multiple of one row for the whole fact.

    That way a rare value, such as a distance of 27, starts from what the common ones have taught.
    """

    def __init__(self, variant: Variant, chance: np.random.Generator) -> None:
        self.variant, self.chance = variant, chance
        count = layout.input_count(variant)
        self.ramps = sparse.lil_matrix((count, count // FACT_VALUES), dtype=np.float32)
        self.rows = np.zeros((count, UNITS), np.float32)
        self.slopes = np.zeros((count // FACT_VALUES, UNITS), np.float32)
        self.scores = chance.normal(0, FIRST_SCORES, (variant.players, UNITS)).astype(np.float32)
        rivalries = range(layout.OWN_PLANES + layout.RIVALRY, count // SQUARES, layout.RIVAL_PLANES)
        for plane in (layout.FACTS, layout.STANDING, *rivalries):
            for fact in range(plane * FACTS_IN_A_PLANE, (plane + 1) * FACTS_IN_A_PLANE):
                values = slice(fact * FACT_VALUES, (fact + 1) * FACT_VALUES)
                self.ramps[values, fact] = np.linspace(-1, 2, FACT_VALUES)
                self.slopes[fact, 1:] = chance.normal(0, FIRST_SLOPES, UNITS - 1)
        self._teach_the_first_unit()
        self.ramps = self.ramps.tocsr()
        mirror = layout.moved_inputs(variant, lambda file, rank, last: (last - file, rank), False)
        # With more seats, a mirror would reverse the order of play.
        self.mirror = np.array(mirror, np.int32) if variant.players == 2 else None

    def _teach_the_first_unit(self) -> None:
        """It starts out knowing that distance is bad and walls are good, so that games end."""
        distance = layout.FACTS * FACTS_IN_A_PLANE
        self.slopes[distance : distance + 3, 0] = -1, -1, 1.2  # the rest of it, and the stock
        self.rows[distance * FACT_VALUES : (distance + 1) * FACT_VALUES, 0] = 3
        self.scores[:, 0] = 1.5

    def start_from(self, weights: array) -> None:
        """The reverse of `weights`."""
        whole, seats = np.array(weights).reshape(-1, UNITS), self.variant.players
        self.rows[:] = whole[:-seats] / 2**layout.UNIT_BITS
        self.scores[:] = whole[-seats:] / layout.SCORE_SCALE
        self.slopes[:] = 0

    def weights(self) -> array:
        rows = (self.rows + self.ramps @ self.slopes) * 2**layout.UNIT_BITS
        whole = np.rint(np.vstack([rows, self.scores * layout.SCORE_SCALE]))
        return array("h", whole.astype(np.int16).tobytes())

    def loss(self, given: Examples) -> float:
        """The cross-entropy, less the least that the targets allow."""
        _, logs = self._forward(given.inputs, given.targets)
        return float((given.targets * (np.log(given.targets + 1e-9) - logs)).sum(1).mean())

    def fit(self, given: Examples, epochs: int, first_rate: float, decay: float) -> None:
        """The rate of learning falls evenly to nothing. `decay` pulls the rows towards 0."""
        parts = [self.rows, self.slopes, self.scores]
        means, spreads = ([np.zeros_like(part) for part in parts] for _ in range(2))
        count, seats = given.targets.shape
        order = np.concatenate([self.chance.permutation(count) for _ in range(epochs)])
        batches = np.array_split(order, max(len(order) // BATCH, 1))
        for step, batch in enumerate(batches, 1):
            inputs = given.inputs[(seats * batch[:, None] + np.arange(seats)).ravel()]
            if self.mirror is not None and step % 2:
                inputs.indices = self.mirror[inputs.indices]
            rate = first_rate * (1 - (step - 1) / len(batches))
            unbiased = rate * (1 - SPREAD_MEMORY**step) ** 0.5 / (1 - MOMENTUM**step)
            gradients = self._gradients(inputs, given.targets[batch])
            for part, mean, spread, gradient in zip(parts, means, spreads, gradients, strict=True):
                mean += (1 - MOMENTUM) * (gradient - mean)
                spread += (1 - SPREAD_MEMORY) * (gradient * gradient - spread)
                part -= unbiased * mean / (np.sqrt(spread) + 1e-6)
            self.rows *= 1 - rate * decay

    def _forward(self, inputs: sparse.csr_matrix, targets: np.ndarray) -> list[np.ndarray]:
        sums = inputs @ (self.rows + self.ramps @ self.slopes)
        units = np.maximum(sums, 0).reshape(*targets.shape, UNITS)
        scores = np.where(targets > 0, np.einsum("psu,su->ps", units, self.scores), OUT_SCORE)
        return [units, scores - np.log(np.exp(scores).sum(1, keepdims=True))]

    def _gradients(self, inputs: sparse.csr_matrix, targets: np.ndarray) -> list[np.ndarray]:
        units, logs = self._forward(inputs, targets)
        errors = (np.exp(logs) - targets) / len(targets)
        passed = errors[:, :, None] * self.scores * (units > 0)
        rows = inputs.T @ passed.reshape(-1, UNITS)
        return [rows, self.ramps.T @ rows, np.einsum("psu,ps->su", units, errors)]
