"""Trains a variant's net from nothing, by rounds of self-play and fitting. Needs numpy and scipy.

python -m benchmarks.training wallrush-2 --folder build/training

Each round is kept in the folder, so a run that was stopped goes on where it was.
"""

import argparse
import pickle
import time
import zlib
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.training.fitting import Examples, Model
from benchmarks.training.selfplay import play
from hedgerun.bots.engine.evaluation.weights import FOLDER
from hedgerun.core.variants import VARIANTS, Variant

# Games, and playouts for a move. The first nets are poor, so they get few games.
_START = [(200, 8), (400, 12), (800, 12)]
ROUNDS = {
    "wallrush-2": [*_START, (1500, 12), (3000, 12), (5000, 16), (8000, 16), (10000, 20)],
    "pointrush-2": [*_START, (1200, 12), (2000, 12), (3000, 12), (4000, 16)],
    # These are only for the rare game in which all but two pawns are out.
    "wallrush-centre": [*_START, (1200, 12)],
    "wallrush-edge": [*_START, (1200, 12)],
    "pointrush-3": [*_START, (1200, 12)],
    "pointrush-4": [*_START, (1200, 12)],
}
RECENT_SHARE = 0.7  # of all games so far: a fit leaves out the rounds before these
EPOCHS = 3


def train(variant: Variant, folder: Path, seed: int) -> Model:
    rounds = ROUNDS[variant.id]
    model = Model(variant, np.random.default_rng(seed))
    examples: dict[int, Examples] = {}
    for number, (count, playouts) in enumerate(rounds):
        games_file, model_file = (folder / f"{number}.{kind}" for kind in ("games", "model"))
        if model_file.exists():
            model = pickle.loads(model_file.read_bytes())
            continue
        began = time.process_time()
        if not games_file.exists():
            chance, weights = Random(f"{seed}/{number}"), model.weights()
            games = [play(variant, weights, playouts, chance) for _ in range(count)]
            games_file.write_bytes(pickle.dumps(games))
        played = time.process_time()
        examples = {
            each: examples.get(each)
            or Examples.of(variant, pickle.loads((folder / f"{each}.games").read_bytes()))
            for each in _recent([count for count, _ in rounds[: number + 1]])
        }
        before = model.loss(examples[number])
        model.fit(Examples.joined(list(examples.values())), EPOCHS)
        model_file.write_bytes(pickle.dumps(model))
        print(
            f"{variant.id} round {number}: {len(examples[number].targets)} positions, "
            f"loss {before:.4f} before and {model.loss(examples[number]):.4f} after, "
            f"CPU {played - began:.0f} s to play and {time.process_time() - played:.0f} s to fit",
            flush=True,
        )
    return model


def _recent(counts: list[int]) -> list[int]:
    return [n for n in range(len(counts)) if sum(counts[n + 1 :]) < RECENT_SHARE * sum(counts)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("variants", nargs="+", choices=VARIANTS)
    parser.add_argument("--folder", type=Path, default=Path("build/training"))
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for name in args.variants:
        folder = args.folder / name
        folder.mkdir(parents=True, exist_ok=True)
        weights = train(VARIANTS[name], folder, args.seed).weights()
        packed = zlib.compress(np.array(weights, "<i2").tobytes(), level=9)
        (FOLDER / f"{name}.weights").write_bytes(packed)


if __name__ == "__main__":
    main()
