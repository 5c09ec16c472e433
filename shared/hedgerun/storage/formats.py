"""The values that services keep in Redis and send to each other, except a game's own.

Each is MessagePack: `[format version, {field: value}]`. Whatever one release has stored, every
later one must open: give a new field a default, and see upgrades.py for anything more.
"""

from typing import Self

import msgpack
from pydantic import BaseModel, ConfigDict, Field

from hedgerun.core.game import Entrant, Level, Mode
from hedgerun.core.position import Position
from hedgerun.protocol.messages import Matched, RoomChanged
from hedgerun.protocol.views import ClosingReason, Member, RoomStatus
from hedgerun.runtime.errors import UnreadableError
from hedgerun.storage.games.encoding import unpack_position
from hedgerun.storage.upgrades import last_format, upgraded


class Stored(BaseModel):
    # During an upgrade, a field that only the later release knows is kept through a rewrite.
    model_config = ConfigDict(frozen=True, extra="allow")

    def pack(self) -> bytes:
        return msgpack.packb([last_format(type(self).__name__), self.model_dump()])

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        try:
            version, fields = msgpack.unpackb(data)
            return cls.model_validate(upgraded(cls.__name__, version, fields))
        except (ValueError, TypeError, LookupError, OverflowError) as fault:
            raise UnreadableError(f"not a {cls.__name__}: {type(fault).__name__}") from fault

    def about(self) -> dict[str, str]:
        return {"game": game} if (game := getattr(self, "game", None)) else {}


class Guest(Stored):
    name: str
    token_hash: bytes = Field(repr=False)


class Rating(Stored):
    rating: float = 1500
    deviation: float = 350
    volatility: float = 0.06
    games: int = 0


class Ticket(Stored):
    """A place in a queue, or with `game` the seat that it led to."""

    player: str
    name: str
    variant: str
    since_ms: int
    rating: float | None = None  # only where the queue pairs by it
    game: str | None = None


class Room(Stored):
    code: str
    url: str
    variant: str
    members: tuple[Member, ...]  # in the order that they joined
    host: str
    closes_ms: int
    status: RoomStatus = "open"
    game: str | None = None
    reason: ClosingReason | None = None
    rematch_of: str | None = None


class Seating(Stored):
    """A table that the matchmaker has filled, from which any game node can create the game."""

    game: str
    variant: str
    mode: Mode
    entrants: tuple[Entrant, ...]


class Handoff(Stored):
    """From the matchmaker to the game service: this game's seating is waiting."""

    game: str


class Notice(Stored):
    """From the matchmaker to whichever nodes hold these players' sockets."""

    players: list[str]
    message: Matched | RoomChanged = Field(discriminator="type")


class BotJob(Stored):
    """From the game service to the computers: choose a move."""

    game: str
    level: Level
    variant: str
    position: bytes
    asked_ms: int
    due_ms: int
    expires_ms: int

    def read_position(self) -> Position:
        return unpack_position(self.variant, self.position)


class BotAnswer(Stored):
    """From the computers to the game service: play this move when it is due."""

    game: str
    ply: int
    move: str
    due_ms: int


class Finished(Stored):
    """From a game's last commit to ratings and history."""

    game: str
