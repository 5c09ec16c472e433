"""The queues in which computers' turns wait for a pool, by how long they take and who waits."""

from typing import Literal, NamedTuple

from hedgerun.core.game import Level

# Nightmare uses all of its 0.3 s. The others have finished within a few milliseconds.
Speed = Literal["quick", "slow"]


class JobQueue(NamedTuple):
    speed: Speed
    is_shared: bool  # the table has several people

    @property
    def name(self) -> str:
        return f"{self.speed}:shared" if self.is_shared else self.speed


# commit.lua gets their keys in this order, and then the ladder's.
JOB_QUEUES = (
    JobQueue("quick", False),
    JobQueue("quick", True),
    JobQueue("slow", False),
    JobQueue("slow", True),
)
LADDER_QUEUE = len(JOB_QUEUES)  # every level's turns against programs
_NUMBERS = {(queue.speed, queue.is_shared): number for number, queue in enumerate(JOB_QUEUES)}


def speed_of(level: Level) -> Speed:
    return "slow" if level == "nightmare" else "quick"


def queue_number(level: Level, is_shared: bool) -> int:
    """The place in `JOB_QUEUES` for a computer's turn."""
    return _NUMBERS[speed_of(level), is_shared]
