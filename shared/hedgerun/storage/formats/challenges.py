"""A challenge, as stored. It holds ids and no names, which are looked up when it is shown."""

from typing import NamedTuple

from hedgerun.core.terms import Speed
from hedgerun.protocol.challenges import ChallengeStatus
from hedgerun.storage.formats.packed import Packed
from hedgerun.storage.formats.tickets_and_rooms import GameOptions


class Challenge(Packed):
    id: str
    url: str
    maker: str
    to: str | None  # once it is accepted, whoever did
    variant: str
    options: GameOptions
    speed: Speed | None
    rated: bool
    made_ms: int
    expires_ms: int
    makers_last_game: str | None = None  # when it was made. Another such game cancels it.
    rematch_of: str | None = None
    starter: str | None = None  # who moves first, if the game before decides it
    status: ChallengeStatus = "open"
    game: str | None = None

    @property
    def people(self) -> list[str]:
        return [self.maker, self.to] if self.to else [self.maker]

    @property
    def is_daily(self) -> bool:
        return self.speed == "daily"


class LadderPlace(NamedTuple):
    """One of the few games that a level plays against programs at once."""

    game: str
    program: str  # its `mark`
    until_ms: int


class LadderPlaces(Packed):
    places: list[LadderPlace]
