"""The operator's notice, as stored."""

from hedgerun.storage.formats.stored import Stored


class Announcement(Stored):
    text: str | None = None
    drain: bool = False
