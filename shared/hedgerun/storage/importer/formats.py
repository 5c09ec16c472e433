"""The keys and values that only those releases have."""

import re

from pydantic import Field

from hedgerun.core.ratings import RatingChange
from hedgerun.storage.formats.packed import Packed
from hedgerun.storage.formats.players import Device

DONE = "hr:imported"  # the importer's own mark
ANNOUNCEMENT = "hr:announcement"
GUEST = re.compile(r"hr:\{u:(?P<player>\w+)\}:guest$")
RATING = re.compile(r"hr:\{r:(?P<variant>[\w-]+)\}:rating:(?P<player>\w+)$")
GAME = re.compile(r"hr:\{p\d+\}:game:(?P<game>[\w-]+)$")
# All that has no use once SQL has everything, with the keys that the runtime has put beside it.
# An upgrade is an outage, after which each computer's turn gets a new job.
OBSOLETE = re.compile(
    r"hr:(\{u:\w+\}:(guest|history|replaced|return-lease)|\{r:[\w-]+\}|code|user|announcement"
    r"|result-order|archive:(games|players)|erasures|sanctions|sign-outs|\{lobby\}:dismissals"
    r"|\{p\d+\}:jobs(?!:quick|:slow))(:.*)?$"
)


def guest(player: str) -> str:
    return f"hr:{{u:{player}}}:guest"


def link(code_hash: bytes) -> str:
    return f"hr:code:{code_hash.hex()}"


def counted(variant: str, game_id: str) -> str:
    return f"hr:{{r:{variant}}}:rated:{game_id}"


class Guest(Packed):
    """A player."""

    name: str
    devices: tuple[Device, ...] = ()
    recovery_hash: bytes | None = Field(None, repr=False)
    link_hashes: tuple[bytes, ...] = Field((), repr=False)
    program: bool = False
    user_hash: bytes | None = Field(None, repr=False)
    banned: bool = False
    forced_name: str | None = None
    forced_until_ms: int = 0
    revision: int = 0  # the time of the last change, if that is known
    revoked_at: int = 0  # the last revision that took something away
    is_erased: bool = False


class Rating(Packed):
    rating: float
    deviation: float
    volatility: float
    games: int


class Counted(Packed):
    """What a game did to each seat's rating. The first release has only a 1 in its place."""

    changes: tuple[RatingChange, ...]


class Announcement(Packed):
    text: str | None = None
    drain: bool = False
