"""Tokens, which programs keep, and codes, which people write down and type."""

import hashlib
import hmac
import re
import secrets
import unicodedata

from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.formats.players import Device
from hedgerun.storage.ids import is_player_id

LINK_LETTERS = 12  # 60 bits, for a code that lives ten minutes
RECOVERY_LETTERS = 20  # 100 bits, for one that lives for good

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OIL", "011")
_NEITHER_LETTER_NOR_DIGIT = re.compile(r"[\W_]")
_AGENT_CHARACTERS = 200


def new_token(player: str) -> str:
    """It starts with the id to look it up by."""
    return f"{player}.{secrets.token_urlsafe(24)}"


def player_in(token: str) -> str | None:
    player = token.partition(".")[0]
    return player if is_player_id(player) and token.isascii() else None


def new_device(token: str, agent: str) -> Device:
    return Device(
        id=secrets.token_hex(8),
        token_hash=hashed(token),
        agent=storable(agent),
        seen_ms=wall_ms(),
        added_ms=wall_ms(),
    )


def storable(agent: str) -> str:
    """A User-Agent header can hold any bytes, and PostgreSQL's text cannot."""
    return re.sub("[^ -~]", "", agent[:_AGENT_CHARACTERS])


def new_code(letters: int) -> str:
    code = "".join(secrets.choice(_ALPHABET) for _ in range(letters))
    return "-".join(code[at : at + 4] for at in range(0, letters, 4))


def read_code(typed: str) -> str:
    """A code's letters alone, however it is spaced, and also from the end of a pasted link."""
    text = unicodedata.normalize("NFKC", typed).rpartition("#")[2].upper()
    return _NEITHER_LETTER_NOR_DIGIT.sub("", text).translate(_LOOKALIKES)


def hashed(secret: str) -> bytes:
    """Each secret is random and long, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode()).digest()


def matches(secret_hash: bytes, *stored: bytes | None) -> bool:
    return any(one and hmac.compare_digest(one, secret_hash) for one in stored)
