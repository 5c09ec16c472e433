"""The base of every format: MessagePack of `[format version, {field: value}]`."""

from typing import Self

import msgpack
from pydantic import BaseModel, ConfigDict

from hedgerun.runtime.errors import UnreadableError
from hedgerun.storage.upgrades import last_format, upgraded


class Packed(BaseModel):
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
