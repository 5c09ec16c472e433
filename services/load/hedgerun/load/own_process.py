"""Keeping this process's own limits out of the figures."""

import resource
from contextlib import suppress

_OTHER_FILES = 200  # the connections for requests, and what Python itself has open


def make_room_for(sockets: int) -> bool:
    """Raise the limit on open files, and say whether so many sockets now fit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= sockets + _OTHER_FILES:
        return True
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (sockets + _OTHER_FILES, hard))
        return True
    return False
