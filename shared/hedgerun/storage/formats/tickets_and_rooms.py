"""A ticket, a room and the seating that each leads to, as stored."""

import random
from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel, Field

from hedgerun.core.game import STAND_IN, Entrant, Level
from hedgerun.core.names import filled_with_computers
from hedgerun.core.terms import Origin, Speed, speed_of
from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.clock_choice import Clocks
from hedgerun.protocol.rooms import ClosingReason, LeftOut, RoomStatus
from hedgerun.storage.formats.packed import Packed
from hedgerun.storage.ids import mark

PEOPLE_ONLY_MS = 30 * 60_000
DAILY_ROOM_MS = 14 * 24 * 3_600_000


class Ticket(Packed):
    """A place in a queue, or with `game` the seat that it led to."""

    player: str
    name: str
    variant: str
    since_ms: int
    rating: float | None = None  # only where the queue pairs by it
    game: str | None = None
    had_socket: bool = False  # when it was taken
    program: bool = False
    people_only: bool = False
    blocks: tuple[str, ...] = ()  # as a player's

    @property
    def extra_ms(self) -> int:
        """How much longer than others it may wait."""
        return PEOPLE_ONLY_MS if self.people_only else 0

    def avoids(self, other: "Ticket") -> bool:
        """Whether either's player has blocked the other's, or only one is a program."""
        return self.program != other.program or any(
            one.blocks and mark(two.player) in one.blocks
            for one, two in ((self, other), (other, self))
        )

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.name, self.player, program=self.program)


class GameOptions(BaseModel):
    model_config = Packed.model_config

    level: Level = STAND_IN
    clocks: Clocks | None = None  # None for the variant's
    listed: bool = False
    hints: bool = False  # even with several people at the table

    @property
    def speed(self) -> Speed | None:
        return speed_of(*self.clocks) if self.clocks else "standard"


class RoomMember(BaseModel):
    model_config = Packed.model_config

    player: str
    name: str
    is_name_typed: bool = False  # for this room, so that it does not follow the player's own
    program: bool = False

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.name, self.player, program=self.program)


class Room(Packed):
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
    locked: bool = False
    starts_when_full: bool | None = None  # None until its host chooses
    away_since_ms: dict[str, int] = Field(default_factory=dict)  # of those with no socket
    left_out: tuple[LeftOut, ...] = ()
    turn_order: tuple[str, ...] = ()  # the last game's people, from the one after its starter
    has_news: bool = False  # a change that its people have not been told of

    @property
    def people(self) -> set[str]:
        """The members and the host."""
        return {self.host, *(member.player for member in self.members)} - {""}

    @property
    def is_daily(self) -> bool:
        """Its people do not wait in it: they come back when its game has begun."""
        return self.options.speed == "daily"

    @property
    def is_open_to_anyone(self) -> bool:
        return not self.locked and len(self.members) < VARIANTS[self.variant].players

    @property
    def named(self) -> set[str]:
        """Every player whose id it holds, and from which an erasure must remove them."""
        others = (*self.removed, *self.away_since_ms, *self.turn_order)
        return self.people | {*others, *(one.player for one in self.left_out)}


class Seating(Packed):
    """A table that has been filled, from which any game node can create the game."""

    game: str
    variant: str
    origin: Origin
    entrants: tuple[Entrant, ...]
    options: GameOptions = GameOptions()
    starter: int | None = None  # None for the variant's way
    rated: bool = False
    speed: Speed | None = None  # None for that of its clocks
    host: str | None = None
    tournament: str | None = None
    no_show_ms: int | None = None

    @property
    def is_daily(self) -> bool:
        clocks = self.options.clocks
        return bool(clocks and speed_of(*clocks) == "daily")

    @classmethod
    def of(
        cls,
        game_id: str,
        variant: str,
        origin: Origin,
        people: Sequence[Entrant | None],
        options: GameOptions,
        *,
        starter: int | None = None,
        rated: bool = False,
        speed: Speed | None = None,
        host: str | None = None,
    ) -> Self:
        """`people` are in seat order. Computers take the seats that they leave empty."""
        seats = VARIANTS[variant].players
        return cls(
            game=game_id,
            variant=variant,
            origin=origin,
            entrants=filled_with_computers(random.sample, people, seats, options.level),
            options=options,
            starter=starter,
            rated=rated,
            speed=speed,
            host=host,
        )


class Receipt(Packed):
    """What a request with an idempotency key has made."""

    made: str  # an id, or a room's code
    request_hash: bytes
