"""All that the players of one run were told, and what the store held at its end."""

import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple


class DatabaseOutage(NamedTuple):
    """What happened while the database was surely away."""

    moves: int  # first sent, and then acknowledged
    games_ended: int
    failed_calls: int  # from game nodes to the database


@dataclass
class Journal:
    # What the players saw. Times are `time.monotonic()`.
    watches: list = field(default_factory=list)  # (game, after, [event or snapshot]) per watch
    acknowledged: list = field(default_factory=list)  # (game, ply, move)
    sent_at: dict = field(default_factory=dict)  # (game, ply): when a move was first sent
    seen_at: dict = field(default_factory=dict)  # (game, ply): when its event was first seen
    tickets: Counter = field(default_factory=Counter)  # player: how often they began to queue
    room_games: dict = field(default_factory=lambda: defaultdict(set))  # player: game ids
    surprises: list = field(default_factory=list)  # refusals of moves that a prompt had offered
    stalls: list = field(default_factory=list)
    finished: set = field(default_factory=set)

    # What was done to the servers.
    faults: list = field(default_factory=list)
    outages: list = field(default_factory=list)  # (from, to), surely with no service between
    database_outages: list = field(default_factory=list)
    in_a_failover: set = field(default_factory=set)  # the games that were being watched in one

    # What remained.
    games: dict = field(default_factory=dict)  # id: (game, events)
    rated_games: Counter = field(default_factory=Counter)  # (variant, player): by their rating
    archived_games: list = field(default_factory=list)  # (id, moves) for each row in SQL
    archived_ratings: dict = field(default_factory=dict)  # (variant, player): (games, rating)
    tallies: Counter = field(default_factory=Counter)  # (variant, player, outcome), in SQL
    set_aside: int = 0
    errors: list = field(default_factory=list)  # the tracebacks that the servers printed

    def note(self, times, game, ply):
        times.setdefault((game, ply), time.monotonic())
