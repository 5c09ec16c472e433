"""The routes of tournaments."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Unpack

from hedgerun.client.options import TournamentOptions
from hedgerun.client.reading import read_answer, read_text
from hedgerun.protocol.tournaments import Format, OwnTournaments, Round, Rounds, TournamentView


class Tournaments(ABC):
    """A part of `Client`."""

    async def create_tournament(
        self, name: str, variant: str, kind: Format, **options: Unpack[TournamentOptions]
    ) -> TournamentView:
        """Open one, as its organiser. `kind` is its format."""
        return await self._view("POST", name=name, variant=variant, format=kind, **options)

    async def tournament(self, tournament: str, *, top: int | None = None) -> TournamentView:
        return await self._view("GET", tournament, top=top)

    async def tournaments(
        self, *, before: str | None = None, limit: int | None = None
    ) -> OwnTournaments:
        """Those that this player organises or has joined."""
        query = {"before": before, "limit": limit}
        return read_answer(OwnTournaments, await self._send("GET", ["tournaments"], query))

    async def join_tournament(self, tournament: str, name: str | None = None) -> TournamentView:
        """Join, or come back. A socket then gets `Matched` for each game."""
        return await self._view("POST", tournament, "join", name=name)

    async def withdraw(self, tournament: str) -> TournamentView:
        return await self._view("POST", tournament, "withdraw")

    async def start_tournament(self, tournament: str) -> TournamentView:
        return await self._view("POST", tournament, "start")

    async def next_round(self, tournament: str, after: int | None = None) -> TournamentView:
        """Start the round after this one, by default the present one, unless it has begun."""
        if after is None:  # so that a request which is sent again starts no second round
            after = (await self.tournament(tournament, top=0)).round
        return await self._view("POST", tournament, "next-round", round=after)

    async def end_tournament(self, tournament: str) -> TournamentView:
        return await self._view("POST", tournament, "end")

    async def remove_from_tournament(self, tournament: str, player: str) -> TournamentView:
        return await self._view("DELETE", tournament, "players", player)

    async def set_places(self, tournament: str, game: str, places: Sequence[int]) -> TournamentView:
        """End a game or correct its points. `places` are by seat, from 1."""
        return await self._view("PUT", tournament, "games", game, places=list(places))

    async def rounds(self, tournament: str) -> list[Round]:
        return read_answer(Rounds, await self._part(tournament, "rounds")).rounds

    async def standings_csv(self, tournament: str) -> str:
        return read_text(await self._part(tournament, "standings.csv"))

    async def tournament_records(self, tournament: str) -> str:
        return read_text(await self._part(tournament, "records"))

    async def _view(self, method: str, *path: str, **fields: Any) -> TournamentView:
        return read_answer(TournamentView, await self._send(method, ["tournaments", *path], fields))

    async def _part(self, tournament: str, part: str) -> bytes:
        return await self._send("GET", ["tournaments", tournament, part], {})

    @abstractmethod
    async def _send(self, method: str, path: Sequence[str], fields: dict[str, Any]) -> bytes: ...
