"""The codes of rooms and tournaments, which people read aloud, type on phones or scan."""

import io
import re
import secrets
import unicodedata

import segno

from hedgerun.protocol.errors import unknown_tournament

ROOM_LETTERS, TOURNAMENT_LETTERS = 6, 12  # 30 and 60 bits

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"  # without I, O, 0 and 1, which look alike
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212\u200b-\u200f\ufeff]")


def new_code(length: int = ROOM_LETTERS) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def read_code(typed: str, length: int = ROOM_LETTERS) -> str | None:
    code = _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed)).upper()
    return code if len(code) == length and set(code) <= set(_LETTERS) else None


def read_tournament_id(typed: str) -> str:
    if (tournament_id := read_code(typed, TOURNAMENT_LETTERS)) is None:
        raise unknown_tournament()
    return tournament_id


def qr_code(url: str) -> str:
    """As SVG."""
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", scale=8, light="white", omitsize=True)
    return picture.getvalue().decode()
