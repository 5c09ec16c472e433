"""Python's cycle collector, set for a process that holds thousands of sockets."""

import gc


def calm_the_collector() -> None:
    """Call once start-up is over: all that it made lives for ever, and need not be looked at.

    By default a collection starts at 700 new objects, so each turn of a busy event loop ages its
    passing objects, and full collections keep coming. With 10,000 sockets, one stalls every table.
    """
    gc.freeze()
    gc.set_threshold(25_000, 10, 10)
