"""Trains a variant's net from nothing, by rounds of play and fitting. Needs numpy and scipy.

python -m benchmarks.training wallrush-2 --folder build/training
python -m benchmarks.training wallrush-centre --policy
python -m benchmarks.training wallrush-centre --refine

Each round of a two-player variant or of `--refine` is kept in the folder, so a stopped run goes on.

`wallrush-2` and `wallrush-edge` each take about 10 minutes of one core, and the others 3 to 6.
`--policy` then fits the policy to the net's opinion of every move, in 15 s. `--refine` goes on from
the installed net for 3 minutes, mostly at tables where every seat uses the net and is slow to spend
a wall. Fit the policy again after it. Only the two four-player WallRush nets are refined. Each
stage starts from the installed weights, so a new run gives like weights, and not the same ones.
"""

import argparse
import pickle
import time
import zlib
from array import array
from collections import deque
from itertools import chain
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.training import crowd, selfplay
from benchmarks.training.fitting import Examples, Model
from benchmarks.training.imitation import fit_policy
from hedgerun.bots.engine.evaluation.layout import POLICY_INPUTS, turned_squares
from hedgerun.bots.engine.evaluation.net import Net
from hedgerun.bots.engine.evaluation.policy import Policy
from hedgerun.bots.engine.evaluation.weights import FOLDER, policy_weights_of, weights_of
from hedgerun.core.variants import VARIANTS, Variant

# Games, and playouts for a move. The first nets are poor, so they get few games.
_START = [(200, 8), (400, 12), (800, 12)]
DUEL_ROUNDS = {
    "wallrush-2": [*_START, (1500, 12), (3000, 12), (5000, 16), (8000, 16), (10000, 20)],
    "pointrush-2": [*_START, (1200, 12), (2000, 12), (3000, 12), (4000, 16)],
}
RECENT_SHARE = 0.7  # of all games so far: a fit leaves out the rounds before these
# These were chosen by the loss on games that were left out of the fit.
FIRST_RATE, DUEL_EPOCHS, DUEL_DECAY = 0.004, 3, 1.0

CROWD_ROUNDS = {"wallrush-centre": 30, "wallrush-edge": 56, "pointrush-3": 22, "pointrush-4": 22}
WARM_UP_ROUNDS, WARM_UP_ROUND, CROWD_ROUND = 8, (250, 4), (1000, 2)  # games, and epochs
CROWD_DECAY = 0.3  # less than between two, for a game among several teaches less

# As many games as the first stage has. The rate was chosen by the loss on games left out of a fit.
REFINING_ROUNDS, REFINING_GAMES, REFINING_RATE, REFINING_DECAY = 16, 1000, 0.002, 0.1
REMEMBERED_ROUNDS = 5  # a fit reads these once each


def train_for_two(variant: Variant, folder: Path, seed: int) -> Model:
    folder.mkdir(parents=True, exist_ok=True)
    rounds = DUEL_ROUNDS[variant.id]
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
            games = [selfplay.play(variant, weights, playouts, chance) for _ in range(count)]
            games_file.write_bytes(pickle.dumps(games))
        played = time.process_time()
        examples = {
            each: examples.get(each) or _examples_in(folder / f"{each}.games", variant)
            for each in _recent([count for count, _ in rounds[: number + 1]])
        }
        before = model.loss(examples[number])
        model.fit(Examples.joined(list(examples.values())), DUEL_EPOCHS, FIRST_RATE, DUEL_DECAY)
        model_file.write_bytes(pickle.dumps(model))
        print(
            f"{variant.id} round {number}: {len(examples[number].targets)} positions, "
            f"loss {before:.4f} before and {model.loss(examples[number]):.4f} after, "
            f"CPU {played - began:.0f} s to play and {time.process_time() - played:.0f} s to fit",
            flush=True,
        )
    return model


def train_for_several(variant: Variant, seed: int) -> Model:
    """Each round is learned more gently than the last, so that the luck of the games evens out."""
    model, rounds = Model(variant, np.random.default_rng(seed)), CROWD_ROUNDS[variant.id]
    for number in range(rounds):
        net, chance = Net(variant, model.weights()), Random(f"{seed}/{number}")
        count, epochs = WARM_UP_ROUND if number < WARM_UP_ROUNDS else CROWD_ROUND
        games = (
            crowd.examples(crowd.first_table(variant, net, chance), net, chance)
            for _ in range(count)
        )
        examples = Examples.of(variant, chain.from_iterable(games))
        print(f"{variant.id} round {number}: loss {model.loss(examples):.4f}", flush=True)
        model.fit(examples, epochs, FIRST_RATE * (1 - number / rounds), CROWD_DECAY)
    return model


def refine(variant: Variant, folder: Path, seed: int) -> Model:
    """Teaches the engine's present net to play its equals, once it knows how to beat the weak."""
    folder.mkdir(parents=True, exist_ok=True)
    model = Model(variant, np.random.default_rng(seed))
    model.start_from(weights_of(variant))
    policy = Policy(policy_weights_of(variant), turned_squares(variant))
    done, recent, saved = 0, deque(maxlen=REMEMBERED_ROUNDS), folder / "refining"
    if saved.exists():
        done, model, recent = pickle.loads(saved.read_bytes())
    for number in range(done, REFINING_ROUNDS):
        net, chance = Net(variant, model.weights()), Random(f"{seed}/refining/{number}")
        tables = (crowd.later_table(variant, net, policy, chance) for _ in range(REFINING_GAMES))
        games = (crowd.examples(table, net, chance) for table in tables)
        recent.append(Examples.of(variant, chain.from_iterable(games)))
        print(f"{variant.id} round {number}: loss {model.loss(recent[-1]):.4f}", flush=True)
        rate = REFINING_RATE * (1 - number / REFINING_ROUNDS)
        model.fit(Examples.joined(list(recent)), 1, rate, REFINING_DECAY)
        saved.with_suffix(".new").write_bytes(pickle.dumps((number + 1, model, recent)))
        saved.with_suffix(".new").replace(saved)
    return model


def train_policy(variant: Variant, seed: int) -> array:
    """The games are played with the present policy. With none yet, every move scores alike."""
    try:
        weights = policy_weights_of(variant)
    except FileNotFoundError:
        weights = array("h", [0] * POLICY_INPUTS)
    net, policy = Net(variant, weights_of(variant)), Policy(weights, turned_squares(variant))
    return fit_policy(variant, net, policy, Random(f"{seed}/policy"))


def _write(name: str, weights: array) -> None:
    packed = zlib.compress(np.array(weights, "<i2").tobytes(), level=9)
    (FOLDER / f"{name}.weights").write_bytes(packed)


def _examples_in(path: Path, variant: Variant) -> Examples:
    games = pickle.loads(path.read_bytes())
    return Examples.of(variant, (one for game in games for one in selfplay.examples(variant, game)))


def _recent(counts: list[int]) -> list[int]:
    return [n for n in range(len(counts)) if sum(counts[n + 1 :]) < RECENT_SHARE * sum(counts)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("variants", nargs="+", choices=VARIANTS)
    parser.add_argument("--folder", type=Path, default=Path("build/training"))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--refine", action="store_true", help="the second stage, for 3 or 4 pawns")
    parser.add_argument("--policy", action="store_true", help="fit the policy to the present net")
    args = parser.parse_args()
    for name in args.variants:
        if args.policy:
            _write(f"{name}.policy", train_policy(VARIANTS[name], args.seed))
            continue
        if name in DUEL_ROUNDS:
            model = train_for_two(VARIANTS[name], args.folder / name, args.seed)
        elif args.refine:
            model = refine(VARIANTS[name], args.folder / name, args.seed)
        else:
            model = train_for_several(VARIANTS[name], args.seed)
        _write(name, model.weights())


if __name__ == "__main__":
    main()
