"""Python's cycle collector, run so that no collection has many objects to look at.

A collection stops the process for about half a microsecond for each object, and 10,000 players
are some 400,000 objects. So objects are looked at by their age:

    new       four times a second
    older     whenever there may be `_MOST_OLDER`. If many are alive, they are frozen.
    frozen    only when the heap has grown by half, and new connections do not explain it

The last is the only long pause. It does not come as long as long-lived things, such as sockets
and games, are freed with no cycle left behind.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hedgerun.runtime.process.tasks import until_the_next

_YOUNG_SECONDS = 0.25
_MOST_OLDER = 20_000  # about 10 ms of collecting
_YOUNG_TO_A_HEAP_CHECK = 40  # every 10 s, since counting the heap's blocks walks all its pools
_GROWTH_TO_COLLECT_ALL = 1.5  # so garbage makes the heap at most half as large again as its peak
_BLOCKS_A_CONNECTION = 120  # a socket with its share of a game, or a request and its task
_YOUNG_OBJECTS = 25_000  # more than one turn of a busy event loop makes and frees again


def tune_collector() -> None:
    """Call once start-up is over: all that it made lives for ever, and need not be looked at.

    By default a collection starts at 700 new objects. Each turn of a busy event loop makes more,
    so short-lived objects count as old, and full collections keep coming.
    """
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)  # for as long as `collect_on_a_timer` does not run


async def collect_on_a_timer(
    count_sockets: Callable[[], int] = lambda: 0,
    observe_seconds: Callable[[float], None] = lambda _: None,
) -> None:
    """Take the collector over, until cancelled.

    Python's own trigger is objects made less objects freed. A steady load leaves that count still
    while it replaces every object, so the collection that comes at last has all of them to look at.
    """

    def count_connections() -> int:
        return len(asyncio.all_tasks()) + count_sockets()

    gc.disable()
    older = 0
    try:
        settled_blocks, settled_connections = sys.getallocatedblocks(), count_connections()
        while True:
            for _ in range(_YOUNG_TO_A_HEAP_CHECK):
                await asyncio.sleep(until_the_next(_YOUNG_SECONDS))
                with _timed(observe_seconds):
                    older = _collect_unfrozen(older)
            if not _has_outgrown(settled_blocks):
                continue
            connections = count_connections()  # it walks all tasks, so it is not done each time
            settled_blocks += max(connections - settled_connections, 0) * _BLOCKS_A_CONNECTION
            settled_connections = connections
            if _has_outgrown(settled_blocks):
                with _timed(observe_seconds):
                    gc.unfreeze()
                    gc.collect()
                    gc.freeze()
                settled_blocks = sys.getallocatedblocks()
    finally:
        gc.enable()


def _collect_unfrozen(older: int) -> int:
    """Takes and returns the most older objects that there can be. Counting them is too slow."""
    if older < _MOST_OLDER:
        return older + len(gc.get_objects(generation=0)) - gc.collect(1)
    gc.collect()
    if (older := len(gc.get_objects(generation=2))) < _MOST_OLDER // 2:
        return older
    gc.freeze()  # rarely, because it also takes in any cycles of the requests that are under way
    return 0


@contextmanager
def _timed(observe_seconds: Callable[[float], None]) -> Iterator[None]:
    started = time.thread_time()
    yield
    observe_seconds(time.thread_time() - started)


def _has_outgrown(blocks: int) -> bool:
    return sys.getallocatedblocks() >= blocks * _GROWTH_TO_COLLECT_ALL
