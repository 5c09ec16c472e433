"""The name of every key, stream and channel. Keys that one script touches share a {tag}.

The runtime adds a few beside these: `…:set-aside` and `…:failures:ENTRY` to a stream's name, and
`…:barrier` to any. A stream's readers are woken on the channel of the stream's name.
"""

import re

from hedgerun.storage.live.job_queues import JOB_QUEUES, Speed

PARTITIONS = "hr:partitions"
FULL = "hr:full"
DISK = "hr:disk"  # a channel. deploy/redis/start.sh names it too.

ARCHIVE = "hr:archive"  # the id of this Redis's archive
FILED_GAMES = "hr:archive:games"
CHANGED_PLAYERS = "hr:archive:players"
ERASURES = "hr:erasures"
SANCTIONS = "hr:sanctions"
ANNOUNCEMENT = "hr:announcement"  # a key, and the channel that says it has changed
RESULT_ORDER = "hr:result-order"
SIGN_OUTS = "hr:sign-outs"

ROOM_DEADLINES = "hr:{lobby}:room-deadlines"
ONLINE_NODES = "hr:{lobby}:online-nodes"
HANDOFFS = "hr:{lobby}:handoffs"
NOTICES = "hr:{lobby}:notices"
LOBBY_PROBE = "hr:{lobby}:probe"
DISMISSALS = "hr:{lobby}:dismissals"

HINT_JOBS = "hr:{analysis}:hint-jobs"
PLY_JOBS = "hr:{analysis}:ply-jobs"

# For reading the names that a scan finds.
GUEST = re.compile(r"hr:\{u:(?P<player>\w+)\}:guest")
GAME = re.compile(r"hr:\{p\d+\}:game:(?P<game>[\w-]+)")
RATING = re.compile(r"hr:\{r:(?P<variant>[\w-]+)\}:rating:(?P<player>\w+)")


class PartitionKeys:
    """A group of games, with their deadlines and the streams that their commits feed."""

    def __init__(self, number: int) -> None:
        self._prefix = f"hr:{{p{number}}}:"
        self.pulse = self._prefix + "pulse"
        self.probe = self._prefix + "probe"
        self.nodes = self._prefix + "nodes"
        self.deadlines = self._prefix + "deadlines"
        self.jobs = self._prefix + "jobs"
        self.job_queues = [self.jobs + queue.suffix for queue in JOB_QUEUES]
        self.answers = self._prefix + "answers"
        self.results = self._prefix + "results"
        self.node_channels = self._prefix + "node:"  # and then a node's id

    def game(self, game_id: str) -> str:
        return f"{self._prefix}game:{game_id}"

    def log(self, game_id: str) -> str:
        return f"{self._prefix}log:{game_id}"


def computers_busy(speed: Speed) -> str:
    return f"{FULL}:{speed}-computers"


def guest(player: str) -> str:
    return f"hr:{{u:{player}}}:guest"


def return_lease(player: str) -> str:
    return f"hr:{{u:{player}}}:return-lease"


def code_owner(code_hash: bytes) -> str:
    return f"hr:code:{code_hash.hex()}"


def user_owner(user_hash: bytes) -> str:
    return f"hr:user:{user_hash.hex()}"


def playing(player: str) -> str:
    return f"hr:{{u:{player}}}:playing"


def replaced(player: str) -> str:
    return f"hr:{{u:{player}}}:replaced"


def history(player: str) -> str:
    return f"hr:{{u:{player}}}:history"


def rating(variant: str, player: str) -> str:
    return f"hr:{{r:{variant}}}:rating:{player}"


def leaderboard(variant: str) -> str:
    return f"hr:{{r:{variant}}}:leaderboard"


def leaderboard_order(variant: str) -> str:
    return f"hr:{{r:{variant}}}:leaderboard-order"


def ratings_state(variant: str) -> str:
    return f"hr:{{r:{variant}}}:state"


def rated(variant: str, game_id: str) -> str:
    return f"hr:{{r:{variant}}}:rated:{game_id}"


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


def rooms_of(player: str) -> str:
    return f"hr:{{lobby}}:rooms-of:{player}"


def rematch(game_id: str) -> str:
    return f"hr:{{lobby}}:rematch:{game_id}"


def room_that_started(game_id: str) -> str:
    return f"hr:{{lobby}}:room-that-started:{game_id}"


def online(node: str) -> str:
    return f"hr:{{lobby}}:online:{node}"


def seating(game_id: str) -> str:
    return f"hr:{{lobby}}:seating:{game_id}"


def receipt(key_hash: bytes) -> str:
    return f"hr:{{lobby}}:receipt:{key_hash.hex()}"


def hint(moves_id: str) -> str:
    return f"hr:{{analysis}}:hint:{moves_id}"


def analysed_game(moves_id: str) -> str:
    return f"hr:{{analysis}}:game:{moves_id}"


def analysed_plies(moves_id: str) -> str:
    return f"hr:{{analysis}}:plies:{moves_id}"


def rate(name: str, whose: str) -> str:
    return f"hr:rate:{name.replace(' ', '-')}:{whose}"
