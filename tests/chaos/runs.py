"""Whole runs, short for the tests and long from the command line: `make chaos`."""

import argparse
import asyncio
import random
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

from tests.chaos import checker
from tests.chaos.cluster import Cluster
from tests.chaos.crowd import THINK_SECONDS
from tests.chaos.faults import Faults
from tests.chaos.journal import Journal
from tests.chaos.losses import Losses
from tests.chaos.rig import Rig
from tests.chaos.sentinel import WithSentinel
from tests.support.stores import ComposeRedis

CROWD = 36
# The faults set how long a run takes, and the crowd's size and pace how much CPU.
SMALL_CROWD = 18


def on_one_redis(
    folder,
    *,
    faults,
    games,
    seed,
    crowd=CROWD,
    think_seconds=THINK_SECONDS,
    only=None,
    organises=False,
    **settings,
):
    journal, chance = Journal(), random.Random(seed)
    with ComposeRedis(folder) as store, Rig(store, **settings) as rig:
        every = Faults(rig, journal, chance)
        every.kinds |= Losses(rig, journal).kinds
        schedule = every.schedule(faults, only)
        playing = rig.play(
            journal, schedule, games, seed, crowd, think_seconds=think_seconds, organises=organises
        )
        asyncio.run(playing)
    return journal


def on_a_cluster(folder, *, faults, games, seed, replicas=1):
    journal, settings = Journal(), {"partitions": 6, "wait_for_replicas": replicas}
    with Cluster(folder) as store, Rig(store, proxied=False, postgres=False, **settings) as rig:
        asyncio.run(rig.play(journal, store.schedule(faults), games, seed, CROWD))
    return journal


def with_sentinel(folder, *, faults, games, seed, replicas=1, only=None):
    """Every kind of fault that loses nothing, and failovers among them."""
    journal, chance = Journal(), random.Random(seed)
    with WithSentinel(folder) as store, Rig(store, wait_for_replicas=replicas) as rig:
        every = Faults(rig, journal, chance)
        every.kinds["failover"] = partial(store.fail_over, journal, chance)
        asyncio.run(rig.play(journal, every.schedule(faults, only), games, seed, CROWD))
    return journal


def main():
    parser = argparse.ArgumentParser(description="Play through faults, and check the promises.")
    parser.add_argument("--faults", type=int, default=224)
    parser.add_argument("--games", type=int, default=2_000, help="the least to play")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--only",
        action="append",
        metavar="KIND",
        help="make just these faults, such as 'full disk'",
    )
    store = parser.add_mutually_exclusive_group()
    store.add_argument(
        "--sqlite", action="store_true", help="instead of PostgreSQL, and so with no fault of SQL"
    )
    store.add_argument(
        "--sentinel",
        type=int,
        metavar="REPLICAS",
        help="add Sentinel's failovers to the faults, with commits that wait for 0 to 2 replicas",
    )
    store.add_argument(
        "--cluster",
        type=int,
        metavar="REPLICAS",
        help="make failovers on a cluster instead, with commits that wait for 0 or 1 replicas",
    )
    args = parser.parse_args()
    size = {"faults": args.faults, "games": args.games, "seed": args.seed}
    with tempfile.TemporaryDirectory() as folder:
        if args.sentinel is not None:
            journal = with_sentinel(Path(folder), replicas=args.sentinel, only=args.only, **size)
            checks = checker.ALL
        elif args.cluster is None:
            journal = on_one_redis(
                Path(folder), only=args.only, organises=True, postgres=not args.sqlite, **size
            )
            checks = checker.ALL
        else:
            journal = on_a_cluster(Path(folder), replicas=args.cluster, **size)
            checks = checker.THROUGH_A_FAILOVER
    return report(journal, checks)


def report(journal, checks):
    """Print what happened. Returns whether a check failed."""
    spanning = sum(len(stretches) > 1 for *_, stretches in checker.bank_charges(journal))
    print(f"faults: {len(journal.faults)} {dict(Counter(journal.faults))}")
    print(f"games: {len(journal.games)}, rated: {journal.rated_games.total() // 2}")
    print(f"challenges accepted: {len(journal.acceptances)}")
    for view, rounds in journal.tournaments:
        print(f"{view.format}: {sum(len(one.tables) for one in rounds)} games")
    print(f"acknowledged moves: {len(journal.acknowledged)}, watches: {len(journal.watches)}")
    print(f"turns with a bank that met an outage: {spanning}")
    if outages := journal.database_outages:
        moves, ended, _ = map(sum, zip(*outages, strict=True))
        print(f"with no database: {moves} moves, {ended} games ended")
    print(f"revocations: {dict(Counter(one.kind for one in journal.revocations))}")
    if losses := journal.losses:
        parts = {
            "moves lost": "moves",
            "games lost": "gone",
            "recorded games brought back as live": "live_again",
            "results that only Redis had": "backlog",
        }
        for what, name in parts.items():
            print(
                f"{what}, in {len(losses)} losses: {sum(len(getattr(one, name)) for one in losses)}"
            )
        print(f"answers that were wrong until SQL had answered: {journal.answers_without_sql}")
    if journal.in_a_failover:
        print(f"games that met a failover: {len(journal.in_a_failover)}")
    broken = checker.broken_promises(journal, checks)
    for check in checks:
        found = broken.get(check.__name__, [])
        print(f"{check.__name__}: {f'BROKEN {len(found)} times' if found else 'kept'}")
        print(*(f"  {line}\n" for line in found[:5]), sep="", end="")
    return bool(broken)


if __name__ == "__main__":
    sys.exit(main())
