"""The typed async client. The names listed here are public. The modules behind them are not."""

from hedgerun.client.api import Client
from hedgerun.client.reading import ProtocolError
from hedgerun.client.socket import Socket
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.events import Ended, Moved, SeatChanged
from hedgerun.protocol.messages import (
    Clock,
    Error,
    Matched,
    Presence,
    Prompt,
    RoomChanged,
    Snapshot,
)

__all__ = [
    "ApiError",
    "Client",
    "Clock",
    "Ended",
    "Error",
    "Matched",
    "Moved",
    "Presence",
    "Prompt",
    "ProtocolError",
    "RoomChanged",
    "SeatChanged",
    "Snapshot",
    "Socket",
]
