"""Python's cycle collector, set for a process that holds thousands of sockets.

The CPU time of all collections and of the longest, while a node on a busy machine took in players
and they played. Each figure is from one run, and leaves out the 2 s before the process's exit.

    Players asked for       2,400, for 65 s    10,000, for 95 s
    Python's defaults       2.9 s, 356 ms      5.3 s, 488 ms
    `tune_collector` alone  0.1 s, 34 ms       1.0 s, 254 ms
    with the timer too      0.8 s, 12 ms       1.3 s, 14 ms
"""

import asyncio
import gc
import sys
from collections.abc import Callable

from hedgerun.runtime.process.tasks import until_the_next

_YOUNG_SECONDS = 0.25  # a collection looks at what is this new, so this sets the length of a pause
_YOUNG_TO_A_WEIGHING = 40  # every 10 s, since counting the heap's blocks walks all its pools
_GROWTH_TO_COLLECT_ALL = 1.5  # so garbage makes the heap at most half as large again as its peak
_BLOCKS_A_CONNECTION = 120  # a socket with its share of a game, or a request and its task
_YOUNG_OBJECTS = 25_000  # more than one turn of a busy event loop makes and frees again


def tune_collector() -> None:
    """Call once start-up is over: all that it made lives for ever, and need not be looked at.

    By default a collection starts at 700 new objects, so each turn of a busy event loop ages its
    passing objects, and full collections keep coming. With 10,000 sockets, one stalls them all.
    """
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)  # for as long as `collect_on_a_timer` does not run


async def collect_on_a_timer(count_sockets: Callable[[], int] = lambda: 0) -> None:
    """Take the collector over, until cancelled.

    Python counts objects made less objects freed. A steady load leaves that count still while it
    renews every object, so the collection that comes at last has all of them to look at. Here the
    young are looked at often, and the old only once the heap has grown by half. Growth that new
    connections explain is no garbage, so a node that is filling does not stop to look for any.
    """

    def count_connections() -> int:
        return len(asyncio.all_tasks()) + count_sockets()

    gc.disable()
    try:
        settled_blocks, settled_connections = sys.getallocatedblocks(), count_connections()
        while True:
            for _ in range(_YOUNG_TO_A_WEIGHING):
                await asyncio.sleep(until_the_next(_YOUNG_SECONDS))
                gc.collect(1)
            if not _has_outgrown(settled_blocks):
                continue
            connections = count_connections()  # it walks all tasks, so it is not done each time
            settled_blocks += max(connections - settled_connections, 0) * _BLOCKS_A_CONNECTION
            settled_connections = connections
            if _has_outgrown(settled_blocks):
                gc.collect()
                settled_blocks = sys.getallocatedblocks()
    finally:
        gc.enable()


def _has_outgrown(blocks: int) -> bool:
    return sys.getallocatedblocks() >= blocks * _GROWTH_TO_COLLECT_ALL
