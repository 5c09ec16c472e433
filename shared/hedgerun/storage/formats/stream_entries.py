"""What the services send to each other."""

from pydantic import Field

from hedgerun.core.game import Level
from hedgerun.core.position import Position
from hedgerun.protocol.messages import (
    ChallengeChanged,
    LobbyChanged,
    Matched,
    RoomChanged,
    Said,
    YourDailyTurn,
)
from hedgerun.storage.formats.games import unpack_position
from hedgerun.storage.formats.packed import Packed


class Handoff(Packed):
    """From the matchmaker to the game service: this game's seating is waiting."""

    game: str
    is_to_end: bool = False  # instead, its tournament's organiser has given it a result


class Notice(Packed):
    """From the matchmaker to whichever nodes hold these players' sockets."""

    players: list[str]
    message: Matched | RoomChanged | ChallengeChanged | YourDailyTurn = Field(discriminator="type")


class LobbyNews(Packed):
    """From the matchmaker to every game node, by pub/sub alone: the lobby as it now is."""

    version: bytes  # the same until more than the time has changed
    message: LobbyChanged


class PhraseNews(Packed):
    """From one game node to the others, by pub/sub alone: a player has said something."""

    node: str
    message: Said
    hidden_from: list[str]  # those at the table who have blocked the speaker


class BotJob(Packed):
    """From the game service to the computers: choose a move."""

    game: str
    level: Level
    variant: str
    position: bytes
    asked_ms: int
    due_ms: int
    expires_ms: int
    is_shared: bool = False  # the table has several people

    def read_position(self) -> Position:
        return unpack_position(self.variant, self.position)


class BotAnswer(Packed):
    """From the computers to the game service: play this move when it is due."""

    game: str
    ply: int
    move: str
    due_ms: int


class Finished(Packed):
    """From a game's last commit to the archive service: record its result."""

    game: str


class DailyTurn(Packed):
    """From a commit to whoever sends pushes: a person's turn has begun in a daily game."""

    game: str
    ply: int


class Challenged(Packed):
    """From the matchmaker to whoever sends pushes: this challenge to a player is new."""

    challenge: str


class Replaced(Packed):
    """From a game's last commit to the game service: finish the takeback that ended it."""

    game: str
