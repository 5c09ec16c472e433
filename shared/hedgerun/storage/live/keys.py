"""The name of every key, stream and channel. Keys that one script touches share a {tag}.

The runtime adds a few beside these: `…:set-aside`, `…:failures:ENTRY` and `…:message:ID` to a
stream's name, and `…:barrier` to any. A stream's readers are woken on the channel of its name.
"""

import re

from hedgerun.storage.ids import partition_of
from hedgerun.storage.live.job_queues import JOB_QUEUES, Speed

PARTITIONS = "hr:partitions"
FULL = "hr:full"
REMINDERS = "hr:reminders"
PHRASES = "hr:phrases"  # a channel
DISK = "hr:disk"  # a channel. deploy/redis/start.sh names it too.

DATABASE = "hr:archive"  # the id of the one database that this Redis belongs to

# Channels that say what has changed in SQL.
ANNOUNCEMENT = "hr:announcement"
OUTBOX = "hr:outbox"
REVOCATIONS = "hr:revocations"  # each message is a player's id

ROOM_DEADLINES = "hr:{lobby}:room-deadlines"
ONLINE_NODES = "hr:{lobby}:online-nodes"
HANDOFFS = "hr:{lobby}:handoffs"
LISTED_ROOMS = "hr:{lobby}:listed-rooms"
LISTED_CHALLENGES = "hr:{lobby}:listed-challenges"
CHALLENGE_REVIEWS = "hr:{lobby}:challenge-reviews"
NEW_CHALLENGES = "hr:{lobby}:new-challenges"
LOBBY_NEWS = "hr:{lobby}:news"  # a channel
NOTICES = "hr:{lobby}:notices"
LOBBY_PROBE = "hr:{lobby}:probe"

HINT_JOBS = "hr:{analysis}:hint-jobs"
PLY_JOBS = "hr:{analysis}:ply-jobs"
MISSED_WINS_JOBS = "hr:{analysis}:missed-wins-jobs"

# Whoever has a game, a room, a challenge or a ticket in Redis has one of these keys.
OF_A_PLAYER = re.compile(
    r"hr:(\{u:|\{lobby\}:(rooms-of|challenges-of|ticket):)(?P<player>[0-9a-f]{20})"
)


class PartitionKeys:
    """A group of games, with their deadlines and the streams that their commits feed."""

    def __init__(self, number: int) -> None:
        self._prefix = f"hr:{{p{number}}}:"
        self.pulse = self._prefix + "pulse"
        self.probe = self._prefix + "probe"
        self.nodes = self._prefix + "nodes"
        self.deadlines = self._prefix + "deadlines"
        self.job_queues = [f"{self._prefix}jobs:{queue.name}" for queue in JOB_QUEUES]
        self.ladder_jobs = f"{self._prefix}jobs:ladder"
        self.answers = self._prefix + "answers"
        self.results = self._prefix + "results"
        self.takebacks = self._prefix + "takebacks"
        self.daily_turns = self._prefix + "daily-turns"
        self.node_channels = self._prefix + "node:"  # and then a node's id
        self.games, self.logs = self._prefix + "game:", self._prefix + "log:"  # and then a game's

    @classmethod
    def of(cls, game_id: str) -> "PartitionKeys":
        return cls(partition_of(game_id) or 0)

    def game(self, game_id: str) -> str:
        return self.games + game_id

    def log(self, game_id: str) -> str:
        return self.logs + game_id


def computers_busy(speed: Speed) -> str:
    return f"{FULL}:{speed}-computers"


def player(player: str) -> str:
    return f"hr:{{u:{player}}}:player"


def playing(player: str) -> str:
    return f"hr:{{u:{player}}}:playing"


def ended(player: str) -> str:
    return f"hr:{{u:{player}}}:ended"


def listing(variant: str) -> str:
    return f"hr:listing:{variant}"


def queue(variant: str) -> str:
    return f"hr:{{lobby}}:queue:{variant}"


def ticket(player: str) -> str:
    return f"hr:{{lobby}}:ticket:{player}"


def room(code: str) -> str:
    return f"hr:{{lobby}}:room:{code}"


def room_of(player: str) -> str:
    return f"hr:{{lobby}}:room-of:{player}"


def daily_rooms_of(player: str) -> str:
    return f"hr:{{lobby}}:daily-rooms-of:{player}"


def rooms_of(player: str) -> str:
    return f"hr:{{lobby}}:rooms-of:{player}"


def rematch(game_id: str) -> str:
    return f"hr:{{lobby}}:rematch:{game_id}"


def room_that_started(game_id: str) -> str:
    return f"hr:{{lobby}}:room-that-started:{game_id}"


def challenge(challenge_id: str) -> str:
    return f"hr:{{lobby}}:challenge:{challenge_id}"


def challenges_of(player: str) -> str:
    return f"hr:{{lobby}}:challenges-of:{player}"


def challenges_by(player: str) -> str:
    return f"hr:{{lobby}}:challenges-by:{player}"


def rematch_challenge(game_id: str) -> str:
    return f"hr:{{lobby}}:rematch-challenge:{game_id}"


def ladder_places(level: str) -> str:
    return f"hr:{{lobby}}:ladder-places:{level}"


def last_game(player: str) -> str:
    return f"hr:{{lobby}}:last-game:{player}"


def polled(player: str) -> str:
    return f"hr:{{lobby}}:polled:{player}"


def online(node: str) -> str:
    return f"hr:{{lobby}}:online:{node}"


def online_programs(node: str) -> str:
    return f"hr:{{lobby}}:online-programs:{node}"


def seating(game_id: str) -> str:
    return f"hr:{{lobby}}:seating:{game_id}"


def vouched_for(game_id: str) -> str:
    return f"hr:{{lobby}}:vouched-for:{game_id}"


def rated_together(pair_hash: bytes) -> str:
    return f"hr:{{lobby}}:rated-together:{pair_hash.hex()}"


def receipt(key_hash: bytes) -> str:
    return f"hr:{{lobby}}:receipt:{key_hash.hex()}"


def missed_wins(moves_id: str) -> str:
    return f"hr:{{analysis}}:missed-wins:{moves_id}"


def hint(moves_id: str) -> str:
    return f"hr:{{analysis}}:hint:{moves_id}"


def analysed_game(moves_id: str) -> str:
    return f"hr:{{analysis}}:game:{moves_id}"


def analysed_plies(moves_id: str) -> str:
    return f"hr:{{analysis}}:plies:{moves_id}"


def rate(name: str, whose: str) -> str:
    return f"hr:rate:{name.replace(' ', '-')}:{whose}"
