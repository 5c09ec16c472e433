"""What a stream carries, and adding to one. The channel of the same name wakes its readers.

Redis only marks an entry as deleted, and writes it out again with its file. So none holds a name.
"""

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


def send(transaction: Transaction, stream: str, message: Packable) -> None:
    """Add a message to a stream, and wake its readers."""
    send_all(transaction, stream, [message])


def send_all(transaction: Transaction, stream: str, messages: Iterable[Packable]) -> None:
    """With one wake-up for all of them."""
    for message in messages:
        transaction.write("XADD", stream, "*", "m", message.pack())
    transaction.write("SPUBLISH", stream, "")
