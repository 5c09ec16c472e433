"""Whom to push to, and when. Each occasion is checked against the present before it is sent."""

import asyncio
from typing import Literal

from hedgerun.game.push.sender import Sender
from hedgerun.game.referee.node import GameNode
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError, UnavailableError
from hedgerun.protocol.games import GameView, SeatView
from hedgerun.protocol.push import Push
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage.formats.stream_entries import Challenged, DailyTurn
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.live.reminders import Reminder, Reminders
from hedgerun.storage.player_cache import PlayerCache

_LOW_SHARE = 0.25  # of a turn
_LOW_MS = 12 * 3_600_000  # or this, if it is less
_RETRY_MS = 60_000


class Occasions:
    def __init__(
        self,
        sender: Sender,
        node: GameNode,
        reminders: Reminders,
        lobby: Lobby,
        players: PlayerCache,
        limiter: Limiter,
    ) -> None:
        self._sender, self._node, self._reminders = sender, node, reminders
        self._lobby, self._players, self._limiter = lobby, players, limiter

    async def take_turn(self, turn: DailyTurn, _now_ms: int) -> None:
        if game := await self._still_at(turn.game, turn.ply):
            assert game.turn_ms is not None
            left_ms = game.turn_ms - min(_LOW_SHARE * game.turn_ms, _LOW_MS)
            await self._reminders.plan(Reminder(turn.game, turn.ply), wall_ms() + round(left_ms))
            if player := _mover(game).player:
                await self._lobby.tell_of_a_daily_turn(player, game.id)
            await self._tell_the_mover(game, "turn")

    async def remind(self) -> None:
        await asyncio.gather(*map(self._remind, await self._reminders.take_due(wall_ms())))

    async def take_challenge(self, entry: Challenged, _now_ms: int) -> None:
        challenge = await self._lobby.reader().challenges.read(entry.challenge)
        if not (challenge and challenge.to and challenge.status == "open"):
            return
        if maker := await self._players.find(challenge.maker):
            try:
                await self._limiter.spend(limits.PUSHES, challenge.to)
            except ApiError:  # this player has had too many pushes
                return
            names = [maker.name]
            await self._sender.send(
                Push(kind="challenge", player=challenge.to, opponents=names, challenge=challenge.id)
            )

    async def _remind(self, reminder: Reminder) -> None:
        try:
            if game := await self._still_at(*reminder):
                await self._tell_the_mover(game, "time_low")
        except UnavailableError:
            await self._reminders.plan(reminder, wall_ms() + _RETRY_MS)

    async def _still_at(self, game_id: str, ply: int) -> GameView | None:
        try:
            game = (await (await self._node.referee_of(game_id)).read(game_id)).view()
        except ApiError as refusal:
            if refusal.code != "unknown_game":
                raise
            return None
        return game if game.ply == ply and game.turn is not None else None

    async def _tell_the_mover(self, game: GameView, kind: Literal["turn", "time_low"]) -> None:
        seat = _mover(game)
        if seat.player and not seat.bot and not seat.connected:
            names = [other.name for other in game.seats if other is not seat]
            await self._sender.send(
                Push(
                    kind=kind,
                    player=seat.player,
                    opponents=names,
                    game=game.id,
                    tournament=game.tournament,
                    turn_ms=game.turn_ms,
                )
            )


def _mover(game: GameView) -> SeatView:
    assert game.turn is not None
    return game.seats[game.turn]
