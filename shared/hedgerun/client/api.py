"""The HTTP routes, a method each."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from typing import Any, Self, TypeVar, Unpack

import aiohttp
from pydantic import BaseModel

from hedgerun.client.connection import ANSWER_SECONDS
from hedgerun.client.meeting import Meeting
from hedgerun.client.options import Opening, RoomChanges, RoomOptions
from hedgerun.client.puzzles import Puzzles
from hedgerun.client.reading import ProtocolError, read_answer, read_events, read_text
from hedgerun.client.sending import send
from hedgerun.client.socket import Socket
from hedgerun.client.tournaments import Tournaments
from hedgerun.core.game import Leaving, Level
from hedgerun.core.terms import Speed
from hedgerun.core.variants import DEFAULT_VARIANT
from hedgerun.protocol.devices import CodeOwner, DeviceList, DeviceView, Link, RecoveryCode
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.events import GameEvent, Moved
from hedgerun.protocol.games import GameView, History, ListedGame, ListedGames, LiveGame, LiveGames
from hedgerun.protocol.idempotency import IDEMPOTENCY_KEY
from hedgerun.protocol.learning import Analysis, Hint
from hedgerun.protocol.players import (
    Leader,
    Leaderboard,
    NewPlayer,
    Profile,
    PublicProfile,
    Statistics,
)
from hedgerun.protocol.positions import Variants, VariantView
from hedgerun.protocol.queue import TicketView
from hedgerun.protocol.records import LastPosition
from hedgerun.protocol.rooms import OwnRooms, RoomView

Answer = TypeVar("Answer", bound=BaseModel)

_MADE_WITH_A_KEY = ("players", "games", "rooms", "challenges", "tournaments")
_OF_THE_MATCHMAKER = ("queue", "rooms", "challenges", "lobby", "tournaments")
_TICKET_POLL_SECONDS = 0.2
_ANALYSIS_POLL_SECONDS = 0.25


class Client(Meeting, Puzzles, Tournaments):
    """One player, or with no token a spectator. A refusal raises `ApiError`.

    A request is tried again for `patience` seconds while the server is away.
    `matchmaker_url` is for services that run apart, with no gateway in front.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        matchmaker_url: str | None = None,
        patience: float = 30,
    ) -> None:
        self.token = token
        self._url = url.rstrip("/")
        self._matchmaker_url = (matchmaker_url or url).rstrip("/")
        self._patience = patience

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(ANSWER_SECONDS))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    def socket(self, *, msgpack: bool = False) -> Socket:
        """The WebSocket, to enter with `async with`."""
        return Socket(self._session, f"{self._url}/v1/ws", self.token, msgpack, self._patience)

    async def sign_up(self, name: str | None = None, *, program: bool = False) -> NewPlayer:
        """Become a new player. Keep `token` to come back as them."""
        player = await self._ask(NewPlayer, "POST", "players", name=name, program=program)
        self.token = player.token
        return player

    async def sign_in(self, code: str) -> NewPlayer:
        """Become the player whose link or recovery code this is, with a new `token`."""
        player = await self._ask(NewPlayer, "POST", "tokens", code=code)
        self.token = player.token
        return player

    async def check_code(self, code: str) -> CodeOwner:
        """Whose link or recovery code this is. It stays unused."""
        return await self._ask(CodeOwner, "POST", "tokens", "check", code=code)

    async def new_link(self) -> Link:
        return await self._ask(Link, "POST", "players", "me", "links")

    async def new_recovery_code(self, *, revision: str | None = None) -> str:
        path = ("players", "me", "recovery")
        while True:
            # With no revision, a try that reached the server late would replace the code given.
            seen = revision or (await self.device_list()).revision
            try:
                return (await self._ask(RecoveryCode, "POST", *path, revision=seen)).code
            except ApiError as refusal:
                if revision or refusal.code != "changed":
                    raise

    async def devices(self) -> list[DeviceView]:
        return (await self.device_list()).devices

    async def device_list(self) -> DeviceList:
        """Also whether there is a recovery code, and the `revision` of both."""
        return await self._ask(DeviceList, "GET", "players", "me", "devices")

    async def remove_device(self, device: str, *, revision: str | None = None) -> None:
        path = ("players", "me", "devices", device)
        await self._send("DELETE", path, {"revision": revision})

    async def export(self) -> str:
        """All this player's finished games, as records."""
        return read_text(await self._send("GET", ("players", "me", "export"), {}))

    async def erase(self) -> None:
        """Erase this player, for good."""
        await self._send("DELETE", ("players", "me"), {})

    async def player(self, player: str) -> PublicProfile:
        return await self._ask(PublicProfile, "GET", "players", player)

    async def statistics(self, player: str) -> Statistics:
        return await self._ask(Statistics, "GET", "players", player, "statistics")

    async def me(self) -> Profile:
        return await self._ask(Profile, "GET", "players", "me")

    async def live_games(self) -> list[LiveGame]:
        return (await self._ask(LiveGames, "GET", "players", "me", "playing")).games

    async def hosted_games(self) -> list[ListedGame]:
        """The live games that this player hosts, and has no seat in."""
        return (await self._ask(LiveGames, "GET", "players", "me", "playing")).hosted

    async def listed_games(
        self, variant: str | None = None, *, limit: int | None = None
    ) -> list[ListedGame]:
        """Live games that anyone may watch."""
        listed = await self._ask(ListedGames, "GET", "games", variant=variant, limit=limit)
        return listed.games

    async def rename(self, name: str) -> Profile:
        return await self._ask(Profile, "PATCH", "players", "me", name=name)

    async def history(
        self,
        player: str,
        *,
        before: str | None = None,
        limit: int | None = None,
        hosted: bool = False,
    ) -> History:
        query = {"before": before, "limit": limit, "hosted": "true" if hosted else None}
        return await self._ask(History, "GET", "players", player, "games", **query)

    async def leaderboard(
        self,
        variant: str,
        *,
        speed: Speed | None = None,
        programs: bool = False,
        limit: int | None = None,
    ) -> list[Leader]:
        which = {"variant": variant, "speed": speed, "programs": "true" if programs else None}
        board = await self._ask(Leaderboard, "GET", "leaderboard", limit=limit, **which)
        return board.players

    async def variants(self) -> list[VariantView]:
        return (await self._ask(Variants, "GET", "variants")).variants

    async def position(
        self,
        moves: Sequence[str],
        variant: str | None = None,
        *,
        starter: int | None = None,
        number: int | None = None,
    ) -> LastPosition:
        """The position after a list of moves, typed moves, or record `number` of a file's text."""
        fields = _source(moves, variant, starter)
        return await self._ask(LastPosition, "POST", "positions", number=number, **fields)

    async def hint(
        self, moves: Sequence[str], variant: str | None = None, *, starter: int | None = None
    ) -> Hint:
        """The best move after a list of moves, typed moves or a record."""
        return await self._ask(Hint, "POST", "hints", **_source(moves, variant, starter))

    async def analyse(
        self, moves: Sequence[str], variant: str | None = None, *, starter: int | None = None
    ) -> Analysis:
        """Start a review of a list of moves, typed moves or a record."""
        return await self._ask(Analysis, "POST", "analyses", **_source(moves, variant, starter))

    async def analyse_game(self, game: str) -> Analysis:
        """Start a review of the game with that id."""
        return await self._ask(Analysis, "POST", "analyses", game=game)

    async def analysis(self, analysis: str, *, wait: bool = False) -> Analysis:
        """The plies that are done so far, or with `wait` all of them."""
        while True:
            found = await self._ask(Analysis, "GET", "analyses", analysis)
            if not wait or found.status != "working":
                return found
            await asyncio.sleep(_ANALYSIS_POLL_SECONDS)

    async def play_computers(
        self,
        variant: str = DEFAULT_VARIANT,
        *,
        level: Level = "normal",
        clock: bool | None = None,
        seat: int | None = None,
        **options: Unpack[Opening],
    ) -> GameView:
        return await self._new_game(
            variant=variant, mode="computer", level=level, clock=clock, seat=seat, **options
        )

    async def play_on_one_device(
        self,
        variant: str = DEFAULT_VARIANT,
        *,
        names: Sequence[str] = (),
        clock: bool | None = None,
        **options: Unpack[Opening],
    ) -> GameView:
        return await self._new_game(
            variant=variant, mode="device", names=list(names), clock=clock, **options
        )

    async def game(self, game: str) -> GameView:
        return await self._ask(GameView, "GET", "games", game)

    async def move(self, game: str, ply: int, move: str) -> Moved:
        return await self._ask(Moved, "POST", "games", game, "moves", ply=ply, move=move)

    async def take_back(self, game: str, ply: int) -> GameView:
        """The game before your last move, under a new id. `ply` is the game's ply now."""
        return await self._ask(GameView, "POST", "games", game, "takeback", ply=ply)

    async def leave(self, game: str, *, on_leaving: Leaving | None = None) -> GameView:
        return await self._ask(GameView, "POST", "games", game, "leave", on_leaving=on_leaving)

    async def resign(self, game: str, *, on_leaving: Leaving | None = None) -> GameView:
        return await self._ask(GameView, "POST", "games", game, "resign", on_leaving=on_leaving)

    async def offer_draw(self, game: str) -> GameView:
        """Or accept the opponent's offer."""
        return await self._ask(GameView, "POST", "games", game, "draw")

    async def accept_draw(self, game: str) -> GameView:
        """Refused with `changed` if the offer no longer stands."""
        return await self._ask(GameView, "POST", "games", game, "draw", accept=True)

    async def decline_draw(self, game: str) -> GameView:
        """Or withdraw this player's own offer."""
        return await self._ask(GameView, "DELETE", "games", game, "draw")

    async def end_game(self, game: str) -> GameView:
        """With no winner, as the host of its room."""
        return await self._ask(GameView, "POST", "games", game, "end")

    async def reclaim(self, game: str) -> GameView:
        return await self._ask(GameView, "POST", "games", game, "reclaim")

    async def events(self, game: str, *, after: int = 0) -> list[GameEvent]:
        path = ("games", game, "events")
        return read_events(await self._send("GET", path, {"after": after}))

    async def record(self, game: str) -> str:
        return read_text(await self._send("GET", ("games", game, "record"), {}))

    async def quick_match(self, variant: str = DEFAULT_VARIANT) -> str:
        """Queue, wait for a table, and return its game's id."""
        ticket = await self.queue(variant)
        last_waiting = time.monotonic()
        while ticket.game is None:
            if ticket.status == "waiting":
                last_waiting = time.monotonic()
            elif time.monotonic() - last_waiting > self._patience:
                # A later server's status may be a step on the way to a game, or the end.
                raise ProtocolError(f"The ticket stays {ticket.status!r:.40}, with no game.")
            await asyncio.sleep(_TICKET_POLL_SECONDS)
            ticket = await self.ticket()
            if ticket.status == "idle":  # dropped, after a long outage
                ticket = await self.queue(variant)
        return ticket.game

    async def queue(
        self, variant: str = DEFAULT_VARIANT, *, people_only: bool | None = None
    ) -> TicketView:
        return await self._ask(
            TicketView, "POST", "queue", variant=variant, people_only=people_only
        )

    async def ticket(self) -> TicketView:
        return await self._ask(TicketView, "GET", "queue")

    async def leave_queue(self) -> TicketView:
        return await self._ask(TicketView, "DELETE", "queue")

    async def open_room(
        self, variant: str = DEFAULT_VARIANT, **options: Unpack[RoomOptions]
    ) -> RoomView:
        return await self._ask(RoomView, "POST", "rooms", variant=variant, **options)

    async def play_again(self, game: str) -> RoomView:
        return await self._ask(RoomView, "POST", "rooms", rematch_of=game)

    async def rooms(self) -> list[RoomView]:
        """The one that you wait in, if any, and then your open daily rooms."""
        return (await self._ask(OwnRooms, "GET", "rooms")).rooms

    async def room(self, code: str) -> RoomView:
        return await self._ask(RoomView, "GET", "rooms", code)

    async def join_room(self, code: str, name: str | None = None) -> RoomView:
        return await self._ask(RoomView, "POST", "rooms", code, "join", name=name)

    async def start_room(self, code: str) -> RoomView:
        return await self._ask(RoomView, "POST", "rooms", code, "start")

    async def change_room(self, code: str, **changes: Unpack[RoomChanges]) -> RoomView:
        return await self._ask(RoomView, "PATCH", "rooms", code, **changes)

    async def leave_room(self, code: str, *, members: int | None = None) -> RoomView:
        return await self._ask(RoomView, "POST", "rooms", code, "leave", members=members)

    async def remove_member(self, code: str, player: str) -> RoomView:
        return await self._ask(RoomView, "DELETE", "rooms", code, "members", player)

    async def _new_game(self, **fields: Any) -> GameView:
        return await self._ask(GameView, "POST", "games", **fields)

    async def _ask(self, answer: type[Answer], method: str, *path: str, **fields: Any) -> Answer:
        return read_answer(answer, await self._send(method, path, fields))

    async def _do(self, method: str, *path: str, **fields: Any) -> None:
        await self._send(method, path, fields)

    async def _send(self, method: str, path: Sequence[str], fields: dict[str, Any]) -> bytes:
        base = self._matchmaker_url if path[0] in _OF_THE_MATCHMAKER else self._url
        # With a key, a request whose answer was lost can be sent again.
        makes_one = method == "POST" and "/".join(path) in _MADE_WITH_A_KEY
        headers = {IDEMPOTENCY_KEY: secrets.token_hex(16)} if makes_one else {}
        session, patience = self._session, self._patience
        return await send(session, method, base, path, fields, self.token, patience, headers)


def _source(moves: Sequence[str], variant: str | None, starter: int | None) -> dict[str, Any]:
    source = {"record": moves} if moves and isinstance(moves, str) else {"moves": list(moves)}
    return {"variant": variant, "starter": starter, **source}
