"""Nodes, shards and cores for large crowds, calculated from the last runs of the others.

It scales the CPU of the largest `bench-capacity` run by the number of moves a second, so every move
counts like a person's move without prompts. It assumes that the work is spread evenly, and that all
the sockets of a table are on one node.
"""

import argparse
import sys
from math import ceil

from benchmarks.server.figures import kept, number, print_table
from benchmarks.server.games import SEATS
from hedgerun.core.variants import DEFAULT_VARIANT
from hedgerun.settings import Settings

_CROWDS = (10_000, 100_000, 1_000_000)
_BUSIEST = 0.7  # of a core, which leaves room for peaks and for a neighbour's players


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--computers", type=float, default=0.25, help="the share of players who play computers"
    )
    args = parser.parse_args()
    node, thinking = kept("capacity"), kept("computers").get(DEFAULT_VARIANT)
    if thinking is None:
        sys.exit(f"Run `make bench-computers` again, with {DEFAULT_VARIANT} among the variants.")

    # Someone who plays computers has a table alone, where a round is their move and three replies.
    person_seconds = node["players"] / SEATS / node["moves_per_second"]
    round_seconds = person_seconds + (SEATS - 1) * Settings.model_fields["bot_pace_seconds"].default
    replies_a_player = args.computers * (SEATS - 1) / round_seconds
    moves_a_player = (
        args.computers * SEATS / round_seconds + (1 - args.computers) / SEATS / person_seconds
    )
    measured_loads_a_player = moves_a_player / node["moves_per_second"]

    def row(players: int) -> dict[str, str]:
        loads = players * measured_loads_a_player
        # No node is given more sockets than one was seen to hold.
        nodes = max(ceil(loads * node["node_cores"] / _BUSIEST), ceil(players / node["players"]))
        return {
            "moves a second": number(players * moves_a_player),
            "game nodes, a core each": f"{nodes:,}",
            "their memory for players, GiB": number(
                players * node["node_bytes"] / node["players"] / 2**30
            ),
            "Redis shards, a core each": f"{ceil(loads * node['store_cores'] / _BUSIEST):,}",
            **{
                f"bot cores, if all play {level}": (
                    f"{ceil(players * replies_a_player * seconds / _BUSIEST):,}"
                )
                for level, seconds in thinking.items()
            },
        }

    columns = [row(players) for players in _CROWDS]
    print_table(
        ["calculated", *(f"{players:,} players" for players in _CROWDS)],
        ([name, *(column[name] for column in columns)] for name in columns[0]),
    )


if __name__ == "__main__":
    main()
