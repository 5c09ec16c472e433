"""Unguessable ids. A game's id ends with the number of its partition."""

import re
import secrets

_PLAYER_ID = re.compile(r"[0-9a-f]{20}")
_GAME_ID = re.compile(r"[0-9a-f]{24}-(0|[1-9][0-9]{0,3})")


def new_player_id() -> str:
    return secrets.token_hex(10)


def is_player_id(text: str) -> bool:
    return _PLAYER_ID.fullmatch(text) is not None


def new_game_id(partitions: int) -> str:
    return f"{secrets.token_hex(12)}-{secrets.randbelow(partitions)}"


def partition_of(game_id: str) -> int | None:
    """None for text that is no game's id, which then never reaches a key name."""
    match = _GAME_ID.fullmatch(game_id)
    return int(match[1]) if match else None
