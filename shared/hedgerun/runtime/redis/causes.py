"""Why a call to the store failed, as a word for programs and a sentence for people."""

from typing import Literal

from redis.exceptions import (
    BusyLoadingError,
    ClusterError,
    OutOfMemoryError,
    ReadOnlyError,
    ResponseError,
)

Cause = Literal[
    "store_unreachable",
    "store_loading",
    "store_out_of_memory",
    "store_disk_full",
    "store_disk_error",
    "store_read_only",
    "store_lacks_replicas",
    "store_refused",
]

DETAILS: dict[Cause, str] = {
    "store_unreachable": "The server cannot reach its store just now.",
    "store_loading": "The server's store is still loading.",
    "store_out_of_memory": "The server cannot save anything, because its store is out of memory.",
    "store_disk_full": "The server cannot save anything, because its disk is full.",
    "store_disk_error": "The server cannot save anything, because its store cannot write to disk.",
    "store_read_only": "The server cannot save anything, because its store is read-only.",
    "store_lacks_replicas": "The server cannot save safely, because its store lacks a replica.",
    "store_refused": "The server's store refused that.",
}
# The right server answers, and can be read. It takes writes again once it is given what it lacks.
ONLY_WRITES_FAIL: set[Cause] = {
    "store_out_of_memory",
    "store_disk_full",
    "store_disk_error",
    "store_lacks_replicas",
}


class TooFewReplicasError(ResponseError):
    """The primary has a write, and not enough replicas said in time that they have it."""


def cause_of(fault: BaseException) -> Cause:
    text = str(fault)
    match fault:
        case BusyLoadingError():
            return "store_loading"
        case OutOfMemoryError():
            return "store_out_of_memory"
        case ReadOnlyError():
            return "store_read_only"
        case TooFewReplicasError():
            return "store_lacks_replicas"
        case ResponseError() if "NOREPLICAS" in text:
            return "store_lacks_replicas"
        case ResponseError() if "MISCONF" in text:
            return "store_disk_full" if "No space left" in text else "store_disk_error"
        case ResponseError() if not isinstance(fault, ClusterError):
            return "store_refused"
    return "store_unreachable"
