"""Tickets whose players queued with a socket open, and have since lost every socket."""

from hedgerun.storage.formats.tickets_and_rooms import Ticket

PATIENCE_MS = 30_000


class Absences:
    """Kept in memory. A matchmaker that starts counts afresh, and a ticket still ends by age."""

    def __init__(self) -> None:
        self._since_ms: dict[tuple[str, int], int] = {}

    def note(self, absent: list[Ticket], now_ms: int) -> list[Ticket]:
        """Take in all who are absent now, and return those who have been for too long."""
        self._since_ms = {_key(one): self._since_ms.get(_key(one), now_ms) for one in absent}
        return [one for one in absent if now_ms - self._since_ms[_key(one)] >= PATIENCE_MS]


def _key(ticket: Ticket) -> tuple[str, int]:
    return ticket.player, ticket.since_ms
