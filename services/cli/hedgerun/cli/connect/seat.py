"""The program's seat in one game. Each move is decided from a fresh read, so none is made twice."""

import asyncio
from functools import reduce

from hedgerun.cli.connect.options import Options
from hedgerun.cli.connect.report import report
from hedgerun.cli.connect.thinker import Thinker
from hedgerun.client import ApiError, Client, Socket
from hedgerun.core.position import Position
from hedgerun.protocol.games import GameView

_FAILED_TURNS_TO_RESIGN = 3  # in a row. More steps that no engine chose would make a false rating.
_REFUSED_PAUSE_SECONDS = 1


def is_slow(speed: str | None) -> bool:
    """Such a game can last for weeks, so it does not count towards `--games`."""
    return speed in ("daily", None)


class Seat:
    def __init__(
        self,
        game_id: str,
        player: str,
        client: Client,
        socket: Socket,
        options: Options,
        slow_turn: asyncio.Lock,
    ) -> None:
        self._id, self._player, self._client, self._socket = game_id, player, client, socket
        self._url, self._slow_turn = f"{options.url}/g/{game_id}", slow_turn
        self._thinker = Thinker(options, lambda line: report(f"{line} {self._url}"))
        self._failed_turns = 0
        self.has_news = asyncio.Event()
        self.game: GameView | None = None  # as last read while it was live

    @property
    def is_slow(self) -> bool:
        return self.game is not None and is_slow(self.game.speed)

    @property
    def has_given_up(self) -> bool:
        return self._failed_turns >= _FAILED_TURNS_TO_RESIGN

    async def play(self) -> None:
        try:
            while not await self._is_over_after_one_step():
                pass
        except BaseException:
            self._thinker.close(at_once=True)
            raise
        self._thinker.close(at_once=False)

    async def _is_over_after_one_step(self) -> bool:
        try:
            if self.game is None:
                await self._socket.watch(self._id, prompts=True)
            self.has_news.clear()
            game = await self._client.game(self._id)
            own = next((seat for seat in game.seats if seat.player == self._player), None)
            if game.result or own is None or own.state in ("left", "out"):
                await self._socket.unwatch(self._id)
                self._report_the_end(game)
                return True
            if self.game is None:
                others = ", ".join(seat.name for seat in game.seats if seat is not own)
                report(f"Playing {others} at {game.variant}. {self._url}")
            self.game = game
            if own.state == "taken_over":
                await self._client.reclaim(self._id)
            elif game.turn is not None and game.seats[game.turn] is own:
                await self._take_a_turn(game)
            else:
                await self.has_news.wait()
        except ApiError as refusal:
            if refusal.code in ("unknown_game", "not_your_seat"):
                report(f"{refusal.detail} {self._url}")
                return True
            # After these two codes, reading the game again is enough.
            if refusal.code not in ("stale_ply", "game_over"):
                report(f"The server refused: {refusal.detail} {self._url}")
                await asyncio.sleep(_REFUSED_PAUSE_SECONDS)
        return False

    async def _take_a_turn(self, game: GameView) -> None:
        if self.is_slow:
            async with self._slow_turn:  # so that all slow games together need one process
                move = await self._thinker.choose(game)
                self._thinker.stop_engine()
        else:
            move = await self._thinker.choose(game)
        self._failed_turns = 0 if move else self._failed_turns + 1
        if self.has_given_up:
            report(f"The engine keeps failing, so the program resigns. {self._url}")
            await self._client.resign(self._id)
        else:
            await self._socket.move(self._id, game.ply, move or _plain_move(game))

    def _report_the_end(self, game: GameView) -> None:
        if self.game is None or game.result is None:
            return
        own = [seat.player == self._player for seat in game.seats]
        others = ", ".join(seat.name for seat in game.seats if seat.player != self._player)
        winner = game.result.winner
        verdict = "No winner" if winner is None else "Won" if own[winner] else "Lost"
        report(f"{verdict} against {others} ({game.result.reason}). {self._url}")


def _plain_move(game: GameView) -> str:
    position = reduce(Position.play, game.moves, Position.start(game.variant, game.starter))
    return position.nearest_step() if position.pawn_moves() else game.legal[0]
