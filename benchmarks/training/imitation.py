"""Fits a variant's policy to what its net thinks of every move."""

from array import array
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.training import crowd
from benchmarks.training.players import FEW_MOVES, log_odds
from hedgerun.bots.engine.evaluation.layout import POLICY_INPUTS, SCORE_SCALE
from hedgerun.bots.engine.evaluation.net import Net
from hedgerun.bots.engine.evaluation.policy import Policy
from hedgerun.bots.engine.translation import field_of
from hedgerun.core.variants import Variant

BATCHES, BATCH, EPOCHS = 128, 128, 3  # a batch is of positions
FIRST_RATE, FIRST_SPREAD = 0.3, 0.3  # Adagrad's
FAITH = 16  # a move's target grows with this power of the odds that the net gives it
KEPT, KEPT_WITH_FEW_MOVES = 0.6, 0.25  # the shares of positions that are learned


class Choice(NamedTuple):
    inputs: list[list[int]]  # of each move
    targets: np.ndarray  # they add up to 1


class Batch:
    def __init__(self, choices: list[Choice]) -> None:
        moves = [inputs for choice in choices for inputs in choice.inputs]
        joined = array("H")
        for inputs in moves:
            joined.fromlist(inputs)
        self.inputs = np.array(joined)
        self.inputs_of_a_move = np.array([len(inputs) for inputs in moves])
        self.moves_of_a_position = np.array([len(choice.inputs) for choice in choices])
        self.targets = np.concatenate([choice.targets for choice in choices])

    def gradient(self, weights: np.ndarray) -> np.ndarray:
        """Of the cross-entropy."""
        odds = np.exp(_sums(weights[self.inputs], self.inputs_of_a_move))
        totals = _sums(odds, self.moves_of_a_position).repeat(self.moves_of_a_position)
        errors = (odds / totals - self.targets).repeat(self.inputs_of_a_move)
        return np.bincount(self.inputs, errors, POLICY_INPUTS)


def fit_policy(variant: Variant, net: Net, policy: Policy, chance: Random) -> array:
    """New weights. The games that they are fitted on are played with the given `policy`."""
    choices = _choices(variant, net, policy, chance)
    batches = [Batch(list(islice(choices, BATCH))) for _ in range(BATCHES)]
    weights, spread = np.zeros(POLICY_INPUTS), np.full(POLICY_INPUTS, FIRST_SPREAD)
    for epoch in range(1, EPOCHS + 1):
        for batch in batches:
            gradient = batch.gradient(weights)
            spread += gradient * gradient
            weights -= FIRST_RATE / epoch * gradient / np.sqrt(spread)
    return array("h", np.rint(weights * SCORE_SCALE).astype(np.int16).tobytes())


def _choices(variant: Variant, net: Net, policy: Policy, chance: Random) -> Iterator[Choice]:
    while True:
        start, players, expert, _ = crowd.later_table(variant, net, policy, chance)
        board = field_of(start)
        for _ in range(crowd.LONGEST_GAME):
            if board.winner >= 0:
                break
            net.features.expert = expert
            net.weigh(board)
            policy.chances = net.chances
            policy.rate(board)
            moves = policy.moves.listed()
            kept = KEPT if len(moves) > FEW_MOVES else KEPT_WITH_FEW_MOVES
            if len(moves) > 1 and chance.random() < kept:
                worths = np.array([log_odds(net.chance_after(board, move)) for move in moves])
                targets = np.exp(FAITH * (worths - worths.max()))
                inputs = [policy.inputs(board, move) for move in moves]
                yield Choice(inputs, targets / targets.sum())
            board.play(players[board.turn](board))


def _sums(numbers: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Of each run of numbers. No run may be empty."""
    return np.add.reduceat(numbers, lengths.cumsum() - lengths)
