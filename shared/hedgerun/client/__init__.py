"""The typed async client. The names listed here are public. The modules behind them are not."""

from hedgerun.client.admin import AdminClient
from hedgerun.client.api import Client
from hedgerun.client.reading import ProtocolError
from hedgerun.client.socket import Socket
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.events import Draw, Ended, Moved, SeatChanged
from hedgerun.protocol.messages import (
    ChallengeChanged,
    Clock,
    Error,
    LobbyChanged,
    Matched,
    Notice,
    Presence,
    Prompt,
    RoomChanged,
    Said,
    Snapshot,
    YourDailyTurn,
)

__all__ = [
    "AdminClient",
    "ApiError",
    "ChallengeChanged",
    "Client",
    "Clock",
    "Draw",
    "Ended",
    "Error",
    "LobbyChanged",
    "Matched",
    "Moved",
    "Notice",
    "Presence",
    "Prompt",
    "ProtocolError",
    "RoomChanged",
    "Said",
    "SeatChanged",
    "Snapshot",
    "Socket",
    "YourDailyTurn",
]
