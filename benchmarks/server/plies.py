"""What a move costs early in a game, and very late in one.

It compares plies 290 to 309 with plies 0 to 19. Both ranges have only pawn moves, and the walls are
placed between them. Each of three rounds times one range after the other, on 100 tables.
"""

import argparse
from statistics import median

import uvloop

from benchmarks.server import processes
from benchmarks.server.figures import number, print_table, say
from benchmarks.server.games import long_games
from benchmarks.server.venues import HedgerunVenue

# Both stretches hold only pawn moves. All the walls go up between them.
_EARLY, _LATE = range(20), range(290, 310)


async def _microseconds_a_move(table_count: int, rounds: int) -> dict[range, list[float]]:
    costs: dict[range, list[float]] = {_EARLY: [], _LATE: []}
    scripts = long_games(_LATE.stop, walls_in=range(_EARLY.stop, _LATE.start))
    with processes.hedgerun(turn_seconds=3_600) as server:  # the games are left unfinished
        async with HedgerunVenue(server.url, scripts) as venue:
            for index in range(rounds):
                say(f"Round {index + 1} of {rounds}")
                # Two sets of tables, so that the stretches are timed one right after the other.
                old = await venue.seat(table_count)
                await venue.play(old, _LATE.start)
                new = await venue.seat(table_count)
                for plies, tables in ((_EARLY, new), (_LATE, old))[:: -1 if index % 2 else 1]:
                    before = server.cost()
                    await venue.play(tables, plies.stop)
                    seconds = (server.cost() - before).seconds
                    costs[plies].append(1e6 * seconds / (table_count * len(plies)))
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    costs = uvloop.run(_microseconds_a_move(args.tables, args.rounds))
    print_table(
        ["plies", "CPU a move, µs", "range"],
        (
            [
                f"{plies.start} to {plies[-1]}",
                number(median(each)),
                f"{number(min(each))} to {number(max(each))}",
            ]
            for plies, each in costs.items()
        ),
    )
    ratio = median(late / early for early, late in zip(costs[_EARLY], costs[_LATE], strict=True))
    print(f"A late move costs {ratio:.2f} times an early one.")


if __name__ == "__main__":
    main()
