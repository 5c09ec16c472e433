"""The learned numbers of each variant's net and policy, as `benchmarks.training` writes them.

A file is 16-bit little-endian integers, compressed with zlib. A net has a row of units for each
input, then a row that scores each place in the order of play, starting with the mover's. A policy
has one number for each input.
"""

import sys
import zlib
from array import array
from functools import cache
from pathlib import Path

from hedgerun.bots.engine.evaluation.layout import POLICY_INPUTS, UNITS, input_count
from hedgerun.core.variants import Variant

FOLDER = Path(__file__).with_name("learned")


@cache
def weights_of(variant: Variant) -> "array[int]":
    count = UNITS * (input_count(variant) + variant.players)
    return read_weights(FOLDER / f"{variant.id}.weights", count)


@cache
def policy_weights_of(variant: Variant) -> "array[int]":
    """Only the variants of three or four seats have a policy."""
    return read_weights(FOLDER / f"{variant.id}.policy.weights", POLICY_INPUTS)


def read_weights(path: Path, count: int) -> "array[int]":
    weights = array("h", zlib.decompress(path.read_bytes()))
    if len(weights) != count:  # the compiled code does not check its indexes
        raise ValueError(f"{path} does not fit: it has {len(weights)} numbers, not {count}.")
    if sys.byteorder == "big":
        weights.byteswap()
    return weights
