"""Players, who need no sign-up: a name, and tokens and codes that are stored only as hashes."""

from hedgerun.storage.players.accounts import Player, Players

__all__ = ["Player", "Players"]
