"""What a stream carries, and adding to one. The channel of the same name wakes its readers."""

from collections.abc import Iterable
from typing import Protocol, Self, TypeVar

from hedgerun.runtime.redis.transaction import Transaction


class Packable(Protocol):
    def pack(self) -> bytes: ...

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        """Raises `UnreadableError`."""

    def about(self) -> dict[str, str]:
        """What a log line says of it."""


Message = TypeVar("Message", bound=Packable)


def send(transaction: Transaction, stream: str, message: Packable, oldest_ms: int = 0) -> None:
    """Add a message to a stream, and wake its readers.

    `oldest_ms` trims a broadcast. Trimming would rob a consumer of its entries.
    """
    trimming = ("MINID", oldest_ms) if oldest_ms else ()
    transaction.write("XADD", stream, *trimming, "*", "m", message.pack())
    transaction.write("SPUBLISH", stream, "")


def send_all(transaction: Transaction, stream: str, messages: Iterable[Packable]) -> None:
    """As `send`, with one wake-up for all of them."""
    for message in messages:
        transaction.write("XADD", stream, "*", "m", message.pack())
    transaction.write("SPUBLISH", stream, "")
