"""All that the players of one run were told, and what the store held at its end."""

import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple


class DatabaseOutage(NamedTuple):
    """What happened while the database was surely away."""

    moves: int  # sent, and then acknowledged
    games_ended: int
    median_seconds: float  # for which a move waited


class GameInRedis(NamedTuple):
    seq: int
    moves: list
    is_over: bool


@dataclass
class Contents:
    """What the files of a Redis hold."""

    games: dict = field(default_factory=dict)  # id: GameInRedis
    seated: set = field(default_factory=set)  # the ids of games that may not exist yet
    rooms: dict = field(default_factory=dict)  # code: its bytes
    challenges: dict = field(default_factory=dict)  # id: its bytes
    waiting: list = field(default_factory=list)  # the players who are in a queue


@dataclass
class Loss:
    """Redis died with `before` in its files, and was started on `after`. Only the rest may go."""

    before: Contents
    after: Contents
    recorded: dict  # id: moves, of the games that SQL had then
    had_sql: bool  # whether SQL was there when Redis came back

    @property
    def live_again(self):
        """The games that SQL had as finished, and that Redis came back with as not."""
        live = {key for key, game in self.after.games.items() if not game.is_over}
        return self.recorded.keys() & (live | (self.after.seated - self.after.games.keys()))

    @property
    def backlog(self):
        """The results that SQL lacked, and that Redis came back with."""
        ended = {key: game.moves for key, game in self.after.games.items() if game.is_over}
        return {key: moves for key, moves in ended.items() if key not in self.recorded}

    @property
    def gone(self):
        had = self.before.games.keys() | self.before.seated
        return had - self.after.games.keys() - self.after.seated - self.recorded.keys()

    @property
    def set_back(self):
        """For each game that lost events, how many moves it kept."""
        nothing = GameInRedis(-1, [], is_over=False)
        return {
            key: len(kept.moves)
            for key, game in self.before.games.items()
            if key not in self.recorded and (kept := self.after.games.get(key, nothing)) != game
        }

    @property
    def moves(self):
        """(game, ply, move), for each that was lost."""
        return {
            (key, ply, move)
            for key, kept in self.set_back.items()
            for ply, move in enumerate(self.before.games[key].moves[kept:], kept)
        }

    @property
    def rooms(self):
        """The codes of those that are gone, or not as they were."""
        return {
            code for code, room in self.before.rooms.items() if self.after.rooms.get(code) != room
        }

    @property
    def challenges(self):
        """The ids of those that are gone, or not as they were."""
        return {key for key, _ in self.before.challenges.items() - self.after.challenges.items()}


@dataclass
class Journal:
    # What the players saw. Times are `time.monotonic()`.
    watches: list = field(default_factory=list)  # (game, after, [event or snapshot]) per watch
    acknowledged: list = field(default_factory=list)  # (game, ply, move)
    sent_at: dict = field(default_factory=dict)  # (game, ply): when a move was first sent
    seen_at: dict = field(default_factory=dict)  # (game, ply): when its event was first seen
    move_delays: list = field(default_factory=list)  # (when it was sent, seconds until its answer)
    sign_in_delays: list = field(default_factory=list)  # the same, for each new socket
    tickets: Counter = field(default_factory=Counter)  # player: how often they began to queue
    room_games: dict = field(default_factory=lambda: defaultdict(set))  # player: game ids
    surprises: list = field(default_factory=list)  # refusals of moves that a prompt had offered
    stalls: list = field(default_factory=list)
    finished: set = field(default_factory=set)
    refused_rooms: list = field(default_factory=list)  # (code, why)
    acceptances: list = field(default_factory=list)  # (challenge, game, its two players)
    refused_challenges: list = field(default_factory=list)  # (id, why)
    tournaments: list = field(default_factory=list)  # (the view, its rounds), once it is over
    revocations: list = field(default_factory=list)  # those that were answered with success
    undone: list = field(default_factory=list)  # signs that one of them no longer held
    reopened: list = field(default_factory=list)  # signs that a recorded game had changed
    answers_without_sql: int = 0  # that were wrong at first. See `holds_once_sql_has_answered`.

    # What was done to the servers.
    faults: list = field(default_factory=list)
    outages: list = field(default_factory=list)  # (from, to), surely with no service between
    database_outages: list = field(default_factory=list)
    losses: list = field(default_factory=list)
    in_a_failover: set = field(default_factory=set)  # the games that were being watched in one

    # What remained.
    games: dict = field(default_factory=dict)  # id: (game, events)
    rated_games: Counter = field(default_factory=Counter)  # (variant, player): by their profile
    archived_games: list = field(default_factory=list)  # (id, moves) for each row in SQL
    archived_ratings: dict = field(default_factory=dict)  # (variant, player): (games, rating)
    tallies: Counter = field(default_factory=Counter)  # (variant, player, outcome), in SQL
    set_aside: int = 0
    errors: list = field(default_factory=list)  # the tracebacks that the servers printed

    def note(self, times, game, ply):
        times.setdefault((game, ply), time.monotonic())
