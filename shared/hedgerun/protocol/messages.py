"""What crosses the WebSocket, in each direction."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from hedgerun.core.refusal import WallFault
from hedgerun.protocol.challenges import ChallengeView
from hedgerun.protocol.events import GameEvent
from hedgerun.protocol.fields import Ply, TypedMove
from hedgerun.protocol.games import BanksMs, GameView, ResumesInMs, TurnMs
from hedgerun.protocol.lobby import LobbyView
from hedgerun.protocol.models import Body, Open, View, finer_cause
from hedgerun.protocol.positions import Distances, Turn
from hedgerun.protocol.rooms import RoomView

MSGPACK_SUBPROTOCOL = "hedgerun.msgpack"

MessageId = str | int | float
Phrase = Literal[
    "hello",
    "good_luck",
    "have_fun",
    "nice_move",
    "nice_wall",
    "oops",
    "thanks",
    "be_right_back",
    "good_game",
    "well_played",
    "one_more",
    "goodbye",
]


class Request(Body):
    # Unlike a route, the socket takes fields that it does not know, as its clients do.
    model_config = ConfigDict(extra="ignore")

    id: MessageId | None = Field(None, description="Asks for an `ok` or `error` with this id.")


class Hello(Request):
    """Comes first. With no token, the client is a spectator."""

    type: Literal["hello"] = "hello"
    token: str | None = Field(None, repr=False)


class Watch(Request):
    """Follow a game, from a snapshot or from the events past `after`."""

    type: Literal["watch"] = "watch"
    game: str
    after: int | None = Field(None, description="The last `seq` that the client has.")
    prompts: bool = Field(False, description="Asks for a `prompt` at each of this player's turns.")


class Unwatch(Request):
    """Stop following a game."""

    type: Literal["unwatch"] = "unwatch"
    game: str


class Move(Request):
    """Play a move. Sending it again is safe."""

    type: Literal["move"] = "move"
    game: str
    ply: Ply
    move: TypedMove


class Say(Request):
    """Say a set phrase from your seat, during a game or after it."""

    type: Literal["say"] = "say"
    game: str
    phrase: Phrase


class WatchLobby(Request):
    """Get a `lobby` now, and whenever it changes."""

    type: Literal["watch_lobby"] = "watch_lobby"


class UnwatchLobby(Request):
    """Stop following the lobby."""

    type: Literal["unwatch_lobby"] = "unwatch_lobby"


class Ping(Request):
    """Asks for a `pong`."""

    type: Literal["ping"] = "ping"


class Welcome(View):
    """Answers `hello`, with the player's id or null for a spectator."""

    type: Literal["welcome"] = "welcome"
    player: str | None


class Ok(View):
    """The message with this id was carried out."""

    type: Literal["ok"] = "ok"
    id: MessageId


class Error(View):
    """A message was refused. The socket stays open."""

    type: Literal["error"] = "error"
    id: MessageId | None
    code: str
    detail: str
    game: str | None = Field(
        None, description="A watched game that the server no longer has. The watch has ended."
    )
    cause: str | None = finer_cause("code")


class Pong(View):
    """Answers `ping`."""

    type: Literal["pong"] = "pong"


class Snapshot(View):
    """The whole game. It may come at any time, and replaces what the client has."""

    type: Literal["snapshot"] = "snapshot"
    game: GameView


class Prompt(View):
    """It is this player's move."""

    type: Literal["prompt"] = "prompt"
    game: str
    ply: int
    seat: int
    legal: list[str]
    refused: dict[str, Open[WallFault]]
    distances: Distances


class Clock(View):
    """The clocks as they stand now."""

    type: Literal["clock"] = "clock"
    game: str
    turn: Turn
    turn_ms: TurnMs
    banks_ms: BanksMs
    resumes_in_ms: ResumesInMs = None


class Presence(View):
    """A seat's first socket has started watching, or its last one is gone."""

    type: Literal["presence"] = "presence"
    game: str
    seat: int
    connected: bool


class Said(View):
    """A seat has said a set phrase. It is not stored, so it does not come again."""

    type: Literal["said"] = "said"
    game: str
    seat: int
    phrase: Open[Phrase]


class Matched(View):
    """A quick match, a room, a challenge or a tournament has seated this player."""

    type: Literal["matched"] = "matched"
    game: str
    tournament: str | None = Field(None, exclude_if=lambda tournament: tournament is None)


class YourDailyTurn(View):
    """It has become this player's turn in a daily game, which the socket need not watch."""

    type: Literal["daily_turn"] = "daily_turn"
    game: str


class RoomChanged(View):
    """A room of this player's has changed, or Play again has put them in one."""

    type: Literal["room"] = "room"
    room: RoomView


class ChallengeChanged(View):
    """A challenge from or to this player is new, or has closed."""

    type: Literal["challenge"] = "challenge"
    challenge: ChallengeView


class LobbyChanged(View):
    """The whole lobby, to those who watch it. It comes at most twice a second."""

    type: Literal["lobby"] = "lobby"
    lobby: LobbyView


Posting = Annotated[
    str | None,
    Field(
        description="Differs each time that a notice is put up, even with the same text.",
        exclude_if=lambda posting: posting is None,
    ),
]


class Notice(View):
    """The operator's notice to everyone: when it changes, and after `welcome` while it stands."""

    type: Literal["notice"] = "notice"
    text: str | None = Field(description="To show as text. Null once it is taken down.")
    posting: Posting = None


ClientMessage = Hello | Watch | Unwatch | Move | Say | WatchLobby | UnwatchLobby | Ping
ServerMessage = (
    Welcome
    | Ok
    | Error
    | Pong
    | Snapshot
    | GameEvent
    | Prompt
    | Clock
    | Presence
    | Said
    | Matched
    | YourDailyTurn
    | RoomChanged
    | ChallengeChanged
    | LobbyChanged
    | Notice
)

CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")]
)
SERVER_MESSAGE: TypeAdapter[ServerMessage] = TypeAdapter(
    Annotated[ServerMessage, Field(discriminator="type")]
)
