"""What the system lets this process use: cores and open files."""

import os
import resource
from contextlib import suppress

_MACOS_FILES = 10_240  # macOS refuses its own hard limit
_OTHER_FILES = 200  # connections to Redis or for requests, and what Python itself has open


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def raise_file_limit(sockets: int = _MACOS_FILES - _OTHER_FILES) -> bool:
    """Raise the limit on open files as far as it goes, and say whether so many sockets fit.

    Shells start programs with room for only 256 or 1,024 files.
    """
    needed = sockets + _OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, max(soft, needed)):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted == resource.RLIM_INFINITY or wanted >= needed
    return False
