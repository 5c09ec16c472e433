"""The CPU of pairing every round of a long Swiss, with no server, and how many repeats it has."""

import argparse
import random
import time

from tests.support.tournaments import Hall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[100, 1_000])
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 3, 4], choices=[2, 3, 4])
    parser.add_argument("--rounds", type=int, default=11)
    args = parser.parse_args()
    for players in args.players:
        for seats in args.seats:
            chance, hall = random.Random(1), Hall("swiss", players, seats, rounds=args.rounds)
            seconds = []
            for _ in range(args.rounds):
                began = time.process_time()
                hall.pair()
                seconds.append(time.process_time() - began)
                hall.finish_all(chance)
            scores = [row.score for row in hall.standings]
            repeats = sum(one.met.total() - len(one.met) for one in scores) // 2
            print(
                f"{players:,} players, {seats} seats: the slowest round took {max(seconds):.2f} s, "
                f"and {repeats} meetings were repeats"
            )


if __name__ == "__main__":
    main()
