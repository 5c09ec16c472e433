"""A player, as SQL gives one and as Redis caches one."""

from dataclasses import dataclass, field

from hedgerun.core.game import Entrant
from hedgerun.core.ratings import Rating
from hedgerun.runtime.http.routing import Identity
from hedgerun.storage.formats.packed import Packed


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
    ratings: dict[str, Rating] = field(default_factory=dict)  # by variant, once they have played

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.name, self.id, program=self.program)

    def has_device(self, device_id: str) -> bool:
        return any(device.id == device_id for device in self.devices)


class CachedPlayer(Packed):
    player: Player
    read_ms: int  # SQL said so at this time or later
