"""The values that services keep in Redis and send to each other, except a game's own.

Each is MessagePack: `[format version, {field: value}]`. Whatever one release has stored, every
later one must open: give a new field a default, and see upgrades.py for anything more.
"""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple, Self

import msgpack
from pydantic import BaseModel, ConfigDict, Field

from hedgerun.core.game import STAND_IN, Entrant, Level, Mode
from hedgerun.core.position import Position
from hedgerun.protocol.clock_choice import Clocks
from hedgerun.protocol.messages import Matched, RoomChanged
from hedgerun.protocol.views import ClosingReason, LeftOut, RoomStatus
from hedgerun.runtime.errors import UnreadableError
from hedgerun.storage.games.encoding import unpack_position
from hedgerun.storage.upgrades import last_format, upgraded

PROVISIONAL_DEVIATION = 110  # even play gets below it in about 14 games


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


class Device(BaseModel):
    """One browser or program that acts as a player."""

    model_config = Stored.model_config

    id: str
    token_hash: bytes = Field(repr=False)
    # Two tabs that have lost their token each ask for one, and both must work.
    earlier_token_hash: bytes | None = Field(None, repr=False)
    cookie_hash: bytes | None = Field(None, repr=False)
    agent: str = ""  # its User-Agent header
    seen_ms: int = 0  # 0 if it is not known


class Guest(Stored):
    """A player."""

    name: str
    # The first release knows only this token, and may still run beside this one in an upgrade.
    token_hash: bytes = Field(b"", repr=False)
    devices: tuple[Device, ...] = ()  # oldest first
    recovery_hash: bytes | None = Field(None, repr=False)
    link_hashes: tuple[bytes, ...] = Field((), repr=False)  # of the links that are not yet used
    program: bool = False
    revision: int = 0  # the time of the last change, made larger if need be
    revoked_at: int = 0  # the last revision that removed a device or replaced the recovery code
    is_erased: bool = False  # such a record stays only until all else of the player has gone

    @property
    def precedence(self) -> tuple[int, int]:
        """Of two copies, the higher counts. A mere visit to an old one cannot undo a revocation."""
        return self.revoked_at, self.revision

    @property
    def all_devices(self) -> tuple[Device, ...]:
        if self.devices or not self.token_hash:
            return self.devices
        first_id = hashlib.sha256(self.token_hash).hexdigest()[:16]
        return (Device(id=first_id, token_hash=self.token_hash),)

    def on_devices(self, devices: Iterable[Device]) -> Self:
        listed = tuple(devices)
        token_hash = listed[0].token_hash if listed else b""
        return self.model_copy(update={"devices": listed, "token_hash": token_hash})


class Rating(Stored):
    rating: float = 1500
    deviation: float = 350
    volatility: float = 0.06
    games: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION


class RatingKey(NamedTuple):
    player: str
    variant: str


class RatingChange(NamedTuple):
    before: float
    after: float


class Counted(Stored):
    """What a rated game did to each seat's rating. It also marks the game as counted."""

    changes: tuple[RatingChange, ...]

    @classmethod
    def changes_in(cls, mark: bytes | None) -> tuple[RatingChange, ...]:
        return () if mark in (None, b"1") else cls.unpack(mark or b"").changes  # format 1 has a 1


class Ticket(Stored):
    """A place in a queue, or with `game` the seat that it led to."""

    player: str
    name: str
    variant: str
    since_ms: int
    rating: float | None = None  # only where the queue pairs by it
    game: str | None = None
    had_socket: bool = False  # when it was taken


class GameOptions(BaseModel):
    model_config = Stored.model_config

    level: Level = STAND_IN
    clocks: Clocks | None = None  # None for the variant's
    listed: bool = False


class RoomMember(BaseModel):
    model_config = Stored.model_config

    player: str
    name: str
    is_name_typed: bool = False  # for this room, so that it does not follow the player's own


class Room(Stored):
    code: str
    url: str
    variant: str
    members: tuple[RoomMember, ...]  # in the order that they joined
    host: str
    closes_ms: int
    status: RoomStatus = "open"
    game: str | None = None
    reason: ClosingReason | None = None
    rematch_of: str | None = None
    options: GameOptions = GameOptions()
    host_plays: bool = True
    removed: tuple[str, ...] = ()
    away_since_ms: dict[str, int] = {}  # of those with no socket
    left_out: tuple[LeftOut, ...] = ()
    turn_order: tuple[str, ...] = ()  # the last game's people, from the one after its starter
    has_news: bool = False  # a change that its people have not been told of

    @property
    def people(self) -> set[str]:
        """The members and the host."""
        return {self.host, *(member.player for member in self.members)} - {""}

    @property
    def named(self) -> set[str]:
        """Every player whose id it holds, and from which an erasure must remove them."""
        others = (*self.removed, *self.away_since_ms, *self.turn_order)
        return self.people | {*others, *(one.player for one in self.left_out)}


class Seating(Stored):
    """A table that the matchmaker has filled, from which any game node can create the game."""

    game: str
    variant: str
    mode: Mode
    entrants: tuple[Entrant, ...]
    options: GameOptions = GameOptions()
    starter: int | None = None  # None for the variant's way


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
    is_shared: bool = False  # the table has several people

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


class Filed(Stored):
    """To the archive: this game is rated and in its players' histories."""

    game: str


class PlayerChanged(Stored):
    """To the archive: this player's record has reached this revision."""

    player: str
    revision: int
    is_new: bool = False


class Erasure(Stored):
    """To the game service: remove all that is left of a player, who was erased at this revision."""

    player: str
    revision: int


class Dismissal(Stored):
    """To the matchmaker: remove an erased player from the queue and from every room."""

    player: str


class SignOut(Stored):
    """To every game node: close these devices' sockets."""

    devices: list[str]
