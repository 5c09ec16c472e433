"""A player, as SQL gives one and as Redis caches one."""

from dataclasses import dataclass, field

from hedgerun.core import ladder
from hedgerun.core.game import Entrant, Level
from hedgerun.core.ratings import Rating
from hedgerun.core.terms import Speed
from hedgerun.runtime.http.routing import Identity
from hedgerun.storage.formats.packed import Packed
from hedgerun.storage.ids import mark


@dataclass(frozen=True, slots=True)
class Device:
    """One browser or program that acts as a player."""

    id: str
    token_hash: bytes = field(repr=False)
    # Two tabs that have lost their token each ask for one, and both must work.
    earlier_token_hash: bytes | None = field(default=None, repr=False)
    cookie_hash: bytes | None = field(default=None, repr=False)
    agent: str = ""  # its User-Agent header
    seen_ms: int = 0  # 0 if it is not known
    added_ms: int = 0


@dataclass(frozen=True, slots=True)
class Player(Identity):
    name: str
    program: bool = False
    banned: bool = False
    name_locked: bool = False
    forced_name: str | None = None  # the last that the operator gave them
    forced_until_ms: int = 0  # every game that began before this shows that name
    has_recovery_code: bool = False
    devices: tuple[Device, ...] = ()  # oldest first
    ratings: dict[Speed, dict[str, Rating]] = field(default_factory=dict)  # and then by variant
    blocks: tuple[str, ...] = ()  # the `mark` of each player whom they have blocked

    @classmethod
    def of_a_level(cls, level: Level, now_ms: int) -> "Player":
        """As the ladder shows it. No store has it."""
        ratings = ladder.ratings_of(level, now_ms)
        by_speed: dict[Speed, dict[str, Rating]] = {"blitz": ratings, "standard": ratings}
        return cls(ladder.id_of(level), level.title(), program=True, ratings=by_speed)

    @property
    def level(self) -> Level | None:
        return ladder.LEVELS.get(self.id)

    @property
    def entrant(self) -> Entrant:
        if self.level:
            return Entrant(self.name, bot=self.level, program=True)
        return Entrant(self.name, self.id, program=self.program)

    def rating(self, variant: str, speed: Speed | None) -> Rating | None:
        """None until they have played such a rated game."""
        return self.ratings.get(speed, {}).get(variant) if speed else None

    def avoids(self, other: "Player") -> bool:
        """Whether either has blocked the other."""
        return mark(other.id) in self.blocks or mark(self.id) in other.blocks

    def has_device(self, device_id: str) -> bool:
        return any(device.id == device_id for device in self.devices)


class CachedPlayer(Packed):
    player: Player
    read_ms: int  # SQL said so at this time or later
