"""The routes under `/v1/admin/`, a method each."""

import secrets
from collections.abc import Sequence
from typing import Any, Self, TypeVar, Unpack

import aiohttp
from pydantic import BaseModel

from hedgerun.client.connection import ANSWER_SECONDS
from hedgerun.client.options import TableOptions
from hedgerun.client.reading import read_answer
from hedgerun.client.sending import send
from hedgerun.protocol import admin
from hedgerun.protocol.games import GameView
from hedgerun.protocol.idempotency import IDEMPOTENCY_KEY
from hedgerun.protocol.players import NewPlayer
from hedgerun.protocol.tournaments import TournamentPage, TournamentSummary

Answer = TypeVar("Answer", bound=BaseModel)


class AdminClient:
    """The operator, or another site's server. A refusal raises `ApiError`.

    Every call is tried again for `patience` seconds while the server is away.
    """

    def __init__(self, url: str, key: str, *, patience: float = 30) -> None:
        self._url, self._key, self._patience = url.rstrip("/"), key, patience

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(ANSWER_SECONDS))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    async def user(self, user: str, name: str | None = None) -> NewPlayer:
        """The one player of a user of your own site, with a new token."""
        return await self._ask(NewPlayer, "PUT", "users", user, name=name)

    async def seat_link(self, player: str, game: str | None = None) -> admin.SeatLink:
        """A link that opens the page as this player, once."""
        return await self._ask(admin.SeatLink, "POST", "players", player, "links", game=game)

    async def create_game(
        self,
        variant: str,
        players: Sequence[str | None],
        *,
        idempotency_key: str | None = None,
        **options: Unpack[TableOptions],
    ) -> GameView:
        """Start a game with a player's id for each seat, or None for a computer."""
        fields = {"variant": variant, "players": list(players), **options}
        # With a key, a request whose answer was lost can be sent again.
        headers = {IDEMPOTENCY_KEY: idempotency_key or secrets.token_hex(16)}
        return read_answer(GameView, await self._send("POST", ["games"], fields, **headers))

    async def results(
        self, *, after: str | None = None, limit: int | None = None
    ) -> admin.ResultPage:
        return await self._ask(admin.ResultPage, "GET", "results", after=after, limit=limit)

    async def games(self, *, after: str | None = None, limit: int | None = None) -> admin.GamePage:
        return await self._ask(admin.GamePage, "GET", "games", after=after, limit=limit)

    async def end_game(self, game: str) -> GameView:
        return await self._ask(GameView, "POST", "games", game, "end")

    async def players(
        self,
        name: str | None = None,
        *,
        banned: bool | None = None,
        after: str | None = None,
        limit: int | None = None,
    ) -> admin.PlayerPage:
        query = {"name": name, "after": after, "limit": limit}
        only = None if banned is None else str(banned).lower()
        return await self._ask(admin.PlayerPage, "GET", "players", banned=only, **query)

    async def change_player(
        self,
        player: str,
        *,
        name: str | None = None,
        banned: bool | None = None,
        name_locked: bool | None = None,
    ) -> admin.AdminPlayer:
        """A new name is locked, unless `name_locked` is False."""
        fields = {"name": name, "banned": banned, "name_locked": name_locked}
        return await self._ask(admin.AdminPlayer, "PATCH", "players", player, **fields)

    async def erase_player(self, player: str) -> None:
        await self._send("DELETE", ["players", player], {})

    async def tournaments(
        self, *, before: str | None = None, limit: int | None = None
    ) -> TournamentPage:
        return await self._ask(TournamentPage, "GET", "tournaments", before=before, limit=limit)

    async def end_tournament(self, tournament: str) -> TournamentSummary:
        return await self._ask(TournamentSummary, "POST", "tournaments", tournament, "end")

    async def erase_tournament(self, tournament: str) -> None:
        await self._send("DELETE", ["tournaments", tournament], {})

    async def notice(self) -> admin.NoticeState:
        return await self._ask(admin.NoticeState, "GET", "notice")

    async def put_notice(self, text: str, *, drain: bool = False) -> admin.NoticeState:
        return await self._ask(admin.NoticeState, "PUT", "notice", text=text, drain=drain)

    async def remove_notice(self) -> None:
        await self._send("DELETE", ["notice"], {})

    async def _ask(self, answer: type[Answer], method: str, *path: str, **fields: Any) -> Answer:
        return read_answer(answer, await self._send(method, path, fields))

    async def _send(
        self, method: str, path: Sequence[str], fields: dict[str, Any], **headers: str
    ) -> bytes:
        session, url, whole = self._session, self._url, ["admin", *path]
        return await send(session, method, url, whole, fields, self._key, self._patience, headers)
