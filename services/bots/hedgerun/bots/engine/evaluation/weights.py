"""The learned numbers of each variant's net, as `benchmarks.training` writes them.

A file is 16-bit little-endian integers, compressed with zlib: a row of units for each input, then
a row that scores each place in the order of play, starting with the mover's.
"""

import sys
import zlib
from array import array
from functools import cache
from pathlib import Path

from hedgerun.bots.engine.evaluation.layout import UNITS, input_count
from hedgerun.core.variants import Variant

FOLDER = Path(__file__).with_name("learned")


@cache
def weights_of(variant: Variant) -> "array[int]":
    return read_weights(FOLDER / f"{variant.id}.weights", variant)


def read_weights(path: Path, variant: Variant) -> "array[int]":
    weights = array("h", zlib.decompress(path.read_bytes()))
    # The compiled net does not check its indexes.
    if len(weights) != UNITS * (input_count(variant) + variant.players):
        raise ValueError(f"{path} does not fit the net of {variant.id}.")
    if sys.byteorder == "big":
        weights.byteswap()
    return weights
