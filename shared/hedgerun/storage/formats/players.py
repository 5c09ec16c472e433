"""A player and their devices, as stored."""

import hashlib
from collections.abc import Iterable
from typing import Self

from pydantic import BaseModel, Field

from hedgerun.storage.formats.packed import Packed


class Device(BaseModel):
    """One browser or program that acts as a player."""

    model_config = Packed.model_config

    id: str
    token_hash: bytes = Field(repr=False)
    # Two tabs that have lost their token each ask for one, and both must work.
    earlier_token_hash: bytes | None = Field(None, repr=False)
    cookie_hash: bytes | None = Field(None, repr=False)
    agent: str = ""  # its User-Agent header
    seen_ms: int = 0  # 0 if it is not known


class Guest(Packed):
    """A player."""

    name: str
    # The first release knows only this token, and may still run beside this one in an upgrade.
    token_hash: bytes = Field(b"", repr=False)
    devices: tuple[Device, ...] = ()  # oldest first
    recovery_hash: bytes | None = Field(None, repr=False)
    link_hashes: tuple[bytes, ...] = Field((), repr=False)  # of the links that are not yet used
    program: bool = False
    user_hash: bytes | None = Field(None, repr=False)  # of their id on another site
    banned: bool = False
    forced_name: str | None = None  # the last that the operator gave them
    forced_until_ms: int = 0  # every game that began before this shows that name
    revision: int = 0  # the time of the last change, made larger if need be
    revoked_at: int = 0  # the last revision that took away a device or a code, or was a sanction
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
