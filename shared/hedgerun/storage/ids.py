"""Unguessable ids. A game's id ends with the number of its partition."""

import re
import secrets
from hashlib import sha256

from hedgerun.core.game import Game

_PLAYER_ID = re.compile(r"[0-9a-f]{20}")
_GAME_ID = re.compile(r"[0-9a-f]{24}-(0|[1-9][0-9]{0,3})")


def new_player_id() -> str:
    return secrets.token_hex(10)


def is_player_id(text: str) -> bool:
    return _PLAYER_ID.fullmatch(text) is not None


def mark(player: str) -> str:
    """Stands for a player in others' cached data, which an erasure then need not search."""
    return sha256(f"mark {player}".encode()).hexdigest()[:12]


def new_game_id(partitions: int) -> str:
    return f"{secrets.token_hex(12)}-{secrets.randbelow(partitions)}"


def successor_id(game: Game) -> str:
    """The id under which a finished game goes on after a takeback. Every node gets the same."""
    digest = sha256(f"{game.setup.id} {game.turn_started_ms}".encode()).hexdigest()
    return f"{digest[:24]}-{partition_of(game.setup.id)}"


def partition_of(game_id: str) -> int | None:
    """None for text that is no game's id, which then never reaches a key name."""
    match = _GAME_ID.fullmatch(game_id)
    return int(match[1]) if match else None
