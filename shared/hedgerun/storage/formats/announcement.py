"""The operator's notice, as stored."""

from hedgerun.storage.formats.packed import Packed


class Announcement(Packed):
    text: str | None = None
    drain: bool = False
