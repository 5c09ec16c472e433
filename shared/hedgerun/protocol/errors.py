"""Every error code, with its HTTP status and its meaning."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from hedgerun.core.refusal import Fault, Values
from hedgerun.core.refusal import RuleError as RuleError  # its codes are among these

Code = (
    Fault
    | Literal[
        "unauthorized",
        "name_locked",
        "origin_not_allowed",
        "unknown_game",
        "unknown_room",
        "unknown_challenge",
        "unknown_tournament",
        "unknown_player",
        "unknown_device",
        "unknown_analysis",
        "unknown_puzzle",
        "not_found",
        "method_not_allowed",
        "game_not_over",
        "room_full",
        "room_started",
        "room_closed",
        "challenge_closed",
        "challenger_away",
        "room_locked",
        "tournament_closed",
        "tournament_full",
        "too_few_players",
        "name_taken",
        "too_large",
        "rate_limited",
        "internal",
        "unavailable",
    ]
)


class Meaning(NamedTuple):
    status: int
    title: str


CODES: dict[Code, Meaning] = {
    "bad_request": Meaning(400, "A field is missing or wrong"),
    "bad_notation": Meaning(400, "The text is not a move"),
    "unauthorized": Meaning(401, "The token is missing, wrong or expired"),
    "not_your_seat": Meaning(403, "The player does not hold that seat"),
    "not_host": Meaning(403, "Only the room's host or the tournament's organiser may do that"),
    "not_allowed": Meaning(403, "That is not allowed for this player"),
    "name_locked": Meaning(403, "The operator has locked the player's name"),
    "origin_not_allowed": Meaning(403, "The page's origin may not open a socket"),
    "unknown_game": Meaning(404, "There is no such game"),
    "unknown_room": Meaning(404, "There is no such room"),
    "unknown_challenge": Meaning(404, "There is no such challenge"),
    "unknown_tournament": Meaning(404, "There is no such tournament"),
    "unknown_player": Meaning(404, "There is no such player"),
    "unknown_device": Meaning(404, "The player has no such device"),
    "unknown_analysis": Meaning(404, "There is no such analysis"),
    "unknown_puzzle": Meaning(404, "There is no such puzzle"),
    "not_found": Meaning(404, "There is no such route"),
    "method_not_allowed": Meaning(405, "The route does not take that method"),
    "not_your_turn": Meaning(409, "Another seat is to move"),
    "stale_ply": Meaning(409, "The move is not for the current ply"),
    "game_over": Meaning(409, "The game has ended"),
    "game_not_over": Meaning(409, "The game has not ended"),
    "room_full": Meaning(409, "Every seat of the room is taken"),
    "room_started": Meaning(409, "The room's game has started"),
    "room_closed": Meaning(409, "The room has closed"),
    "challenge_closed": Meaning(409, "The challenge is no longer open"),
    "challenger_away": Meaning(409, "The challenge's maker is not here just now"),
    "room_locked": Meaning(409, "The host has locked the room"),
    "tournament_closed": Meaning(409, "The tournament has gone too far for that"),
    "tournament_full": Meaning(409, "The tournament has as many players as it can take"),
    "too_few_players": Meaning(409, "Too few players are there to pair"),
    "name_taken": Meaning(409, "Another player in the tournament has that name"),
    "draw_too_soon": Meaning(409, "The player has offered a draw in the last 10 plies"),
    "changed": Meaning(409, "What the request expected is no longer so"),
    "too_large": Meaning(413, "The input is past a limit"),
    "illegal_step": Meaning(422, "The pawn cannot go there"),
    "off_board": Meaning(422, "The square or wall is not on the board"),
    "no_walls_left": Meaning(422, "The mover has no wall in stock"),
    "wall_overlaps": Meaning(422, "The wall overlaps another"),
    "wall_crosses": Meaning(422, "The wall crosses another"),
    "wall_blocks_route": Meaning(422, "The wall leaves a pawn no route"),
    "rate_limited": Meaning(429, "Too many requests"),
    "internal": Meaning(500, "A fault in the server"),
    "unavailable": Meaning(503, "The server cannot do that just now"),
}
ILLEGAL_MOVES: tuple[Code, ...] = (
    "bad_notation",
    "game_over",
    *(code for code, meaning in CODES.items() if meaning.status == 422),
)


class Problem(BaseModel):
    """The body of an HTTP error (RFC 9457)."""

    type: str
    title: str
    status: int
    code: str = Field(description="Stable, for programs.")
    detail: str = Field(description="A sentence that a client can show as it is.")
    ply: int | None = Field(None, description="The index of the bad move in a list of moves.")
    cause: str | None = Field(None, description="Finer than `code`. More values may be added.")
    values: Values | None = Field(
        None,
        description="What `detail` names, such as a limit, for a translation of it.",
    )


class ApiError(Exception):
    """A refusal on its way to a client, or as a client received it."""

    def __init__(
        self,
        code: Code,
        detail: str,
        *,
        ply: int | None = None,
        retry_after: int | None = None,
        cause: str | None = None,
        values: Values | None = None,
    ) -> None:
        super().__init__(detail)
        self.code: Code = code
        self.detail = detail
        self.ply = ply
        self.retry_after = retry_after
        self.cause = cause
        self.values = values

    def problem(self) -> Problem:
        status, title = CODES[self.code]
        return Problem(
            type=f"urn:hedgerun:error:{self.code}",
            title=title,
            status=status,
            code=self.code,
            detail=self.detail,
            ply=self.ply,
            cause=self.cause,
            values=self.values,
        )


class FieldError(ValueError):
    """For a validator, where people often make the mistake. It becomes a `bad_request`."""

    def __init__(self, detail: str, *, cause: str, values: Values | None = None) -> None:
        super().__init__(detail)
        self.cause = cause
        self.values = values


class UnavailableError(ApiError):
    """Nothing is wrong with the request, and the same one can be sent again."""

    def __init__(
        self, detail: str = "The server cannot reach its store just now. Try again in a moment."
    ) -> None:
        super().__init__("unavailable", detail, retry_after=1)


class WritesRefusedError(UnavailableError):
    """The store can be read, and takes no writes until it has what it lacks, such as room."""


def missing_token() -> ApiError:
    detail = "Send the header Authorization: Bearer TOKEN, with a token from POST /v1/players."
    return ApiError("unauthorized", detail)


def wrong_token() -> ApiError:
    return ApiError("unauthorized", "That token is wrong, was removed or has expired.")


def name_too_long(most: int) -> FieldError:
    detail = f"A name has at most {most} characters"
    return FieldError(detail, cause="name_too_long", values={"most": most})


def name_locked() -> ApiError:
    return ApiError("name_locked", "The server's operator has set your name, and locked it.")


def unknown_game() -> ApiError:
    return ApiError("unknown_game", "There is no such game. It may be too old to be kept.")


def unknown_tournament() -> ApiError:
    return ApiError("unknown_tournament", "There is no such tournament. Check the code.")


def unknown_player() -> ApiError:
    return ApiError("unknown_player", "There is no such player.")


def banned() -> ApiError:
    return ApiError("unauthorized", "This player is banned from this server.", cause="banned")
