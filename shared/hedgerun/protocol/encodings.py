"""Which encoding a file of records is in."""

import codecs

from pydantic import Base64Bytes, Field

from hedgerun.protocol.models import Body, View

# Python's name for each encoding that is read, and the name that IANA gives it.
_ENCODINGS = {
    "ascii": "utf-8",
    "utf-8": "utf-8",
    "utf-8-sig": "utf-8",
    "utf-16": "utf-16",
    "utf-16-le": "utf-16le",
    "utf-16-be": "utf-16be",
    "utf-32": "utf-32",
    "cp1252": "windows-1252",
}


def encoding_of(head: bytes) -> str:
    """Python's name for it, from the file's first bytes."""
    import chardet  # slow to import

    found = chardet.detect(
        head, include_encodings=_ENCODINGS, max_bytes=len(head) + 1, no_match_encoding="utf-8"
    )
    name = codecs.lookup(found["encoding"] or "utf-8").name
    return "utf-8" if name == "ascii" else name  # an export may have its first accent much later


class FileHead(Body):
    head: Base64Bytes = Field(strict=False, description="The file's first bytes, in Base64.")


class Encoding(View):
    encoding: str = Field(description="Its IANA name, such as `utf-16` or `windows-1252`.")

    @classmethod
    def of(cls, head: bytes) -> "Encoding":
        return cls(encoding=_ENCODINGS.get(encoding_of(head), "utf-8"))
