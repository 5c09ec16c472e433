"""`/v1/games…`"""

from contextlib import suppress

from hedgerun.core import commands
from hedgerun.core.events import Event
from hedgerun.core.game import Game
from hedgerun.core.rewinding import from_position
from hedgerun.game.learning.fair_play import FairPlay
from hedgerun.game.learning.takebacks import Takebacks
from hedgerun.game.play.admission import Admission
from hedgerun.game.play.setups import Setups
from hedgerun.game.positions.replaying import replay_request
from hedgerun.game.referee.cached_game import CachedGame
from hedgerun.game.referee.node import GameNode
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ILLEGAL_MOVES, UnavailableError
from hedgerun.protocol.events import Events, Moved, event_fields
from hedgerun.protocol.games import (
    DrawRequest,
    EventsQuery,
    GameView,
    LeavingRequest,
    MoveRequest,
    NewGame,
    TakebackRequest,
)
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.protocol.learning import MoveList
from hedgerun.protocol.positions import PositionRequest
from hedgerun.protocol.record_text import record_text
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.process.lane import Lane
from hedgerun.storage.formats.players import Player
from hedgerun.storage.live.games.player_games import PlayerGames


class GameRoutes:
    def __init__(
        self,
        node: GameNode,
        setups: Setups,
        admission: Admission,
        takebacks: Takebacks,
        fair_play: FairPlay,
        player_games: PlayerGames,
        lane: Lane,
    ) -> None:
        self._player_games, self._takebacks, self._lane = player_games, takebacks, lane
        self._node, self._setups, self._admission = node, setups, admission
        self._fair_play = fair_play

    @route(
        "POST",
        "/v1/games",
        status=201,
        errors=("not_allowed", "name_locked", *ILLEGAL_MOVES),
        rate=limits.NEW_GAMES,
    )
    async def create_game(
        self, player: Player, body: NewGame, key: IdempotencyKey | None
    ) -> GameView:
        """Start a game against computers, or on one device. A timed one ends your ticket."""
        reserved = await self._admission.reserved(key)
        game_id = reserved or self._setups.new_game_id()
        referee = await self._node.referee_of(game_id)
        if reserved and (earlier := await referee.find(game_id)):
            await referee.confirm(earlier)
            return await self._view(earlier)
        line, starter = [], body.starter
        if body.moves:
            source = PositionRequest(variant=body.variant, starter=starter, moves=body.moves)
            line = (await replay_request(self._lane, source)).replayed.line
            starter = line[0].turn
        if len(line) > 1 and body.mode == "computer":
            await self._fair_play.check(await self._fair_play.admit(player.id), MoveList.of(line))
        now_ms = referee.partition.clock.now_ms()
        setup = self._setups.requested(game_id, player, body, starter, now_ms)
        game, events = Game.start(setup), list[Event]()
        if line:
            game, events = await self._lane.run(lambda: from_position(setup, line))
        await self._admission.admit(player.id, setup)
        if key and not await self._admission.reserve(game_id, key):
            # Another request has just used this key, so answer as its repeat.
            return await self.create_game(player, body, key)
        return (await referee.create(game, events)).view()

    @route("GET", "/v1/games/{game_id}", errors=("unknown_game",))
    async def read_game(self, game_id: str) -> GameView:
        """Read a game."""
        return await self._view(await self._read(game_id))

    @route(
        "POST",
        "/v1/games/{game_id}/moves",
        errors=("unknown_game", "not_your_seat", "not_your_turn", "stale_ply", *ILLEGAL_MOVES),
        rate=limits.MOVES,
        urgent=True,
    )
    async def play_move(self, game_id: str, player: Player, body: MoveRequest) -> Moved:
        """Play a move. Sending the same one again gets the same answer."""
        referee = await self._node.referee_of(game_id)
        cached = referee.cache.get(game_id)
        seq, moved = await referee.move(cached, commands.Move(player.id, body.ply, body.move))
        return Moved(**event_fields(game_id, seq, moved))

    @route(
        "POST",
        "/v1/games/{game_id}/takeback",
        errors=("unknown_game", "not_your_seat", "not_allowed", "stale_ply"),
        rate=limits.TAKEBACKS,
        cost=8,
    )
    async def take_back(self, game_id: str, player: Player, body: TakebackRequest) -> GameView:
        """Take back your last move. The game goes on under a new id, the same for a repeat."""
        return await self._view(await self._takebacks.take_back(game_id, player.id, body.ply))

    @route("POST", "/v1/games/{game_id}/leave", errors=("unknown_game", "not_your_seat", "changed"))
    async def leave_game(self, game_id: str, player: Player, body: LeavingRequest) -> GameView:
        """Leave a game for good."""
        return await self._submit(game_id, commands.Leave(player.id, body.on_leaving))

    @route(
        "POST", "/v1/games/{game_id}/resign", errors=("unknown_game", "not_your_seat", "changed")
    )
    async def resign(self, game_id: str, player: Player, body: LeavingRequest) -> GameView:
        """Lose a game of two, or give up your seat as by leaving. You stay for Play again."""
        return await self._submit(game_id, commands.Resign(player.id, body.on_leaving))

    @route(
        "POST",
        "/v1/games/{game_id}/draw",
        errors=(
            "unknown_game",
            "not_your_seat",
            "not_allowed",
            "draw_too_soon",
            "game_over",
            "changed",
        ),
    )
    async def offer_draw(self, game_id: str, player: Player, body: DrawRequest) -> GameView:
        """Offer a draw in a game of two people, or accept your opponent's offer."""
        return await self._submit(game_id, commands.OfferDraw(player.id, body.accept))

    @route("DELETE", "/v1/games/{game_id}/draw", errors=("unknown_game", "not_your_seat"))
    async def decline_draw(self, game_id: str, player: Player) -> GameView:
        """Decline your opponent's offer of a draw, or withdraw yours."""
        return await self._submit(game_id, commands.TurnDownDraw(player.id))

    @route("POST", "/v1/games/{game_id}/end", errors=("unknown_game", "not_host", "game_over"))
    async def end_hosted_game(self, game_id: str, player: Player) -> GameView:
        """End a game with no winner, as the host of its room."""
        return await self._submit(game_id, commands.End(player.id))

    @route(
        "POST", "/v1/games/{game_id}/reclaim", errors=("unknown_game", "not_your_seat", "game_over")
    )
    async def reclaim_seat(self, game_id: str, player: Player) -> GameView:
        """Take back a seat that a computer took after two timeouts."""
        return await self._submit(game_id, commands.Reclaim(player.id))

    @route("GET", "/v1/games/{game_id}/events", errors=("unknown_game",))
    async def read_events(self, game_id: str, query: EventsQuery) -> Events:
        """Read a game's events, in order."""
        cached = await self._read(game_id)
        return await self._lane.run(lambda: Events(events=cached.events(query.after)))

    @route(
        "GET",
        "/v1/games/{game_id}/record",
        errors=("unknown_game",),
        cost=4,
        media_type="text/plain",
    )
    async def read_record(self, game_id: str) -> str:
        """Read a game as a text record."""
        cached = await self._read(game_id)
        return await self._lane.run(lambda: record_text(cached.game, cached.moves()))

    async def _read(self, game_id: str) -> CachedGame:
        return await (await self._node.referee_of(game_id)).read(game_id)

    async def _submit(self, game_id: str, command: commands.Command) -> GameView:
        referee = await self._node.referee_of(game_id)
        # The answer shows presence, which only a read brings up to date.
        cached = await referee.read(game_id)
        if not await referee.submit(cached, command):
            await referee.confirm(cached)
        return await self._view(cached)

    async def _view(self, cached: CachedGame) -> GameView:
        """A rated game that has just ended is shown once it has been recorded."""
        game = cached.game
        if game.result and game.rated and not cached.rating_changes and not cached.is_archived:
            for player in game.setup.players[:1]:
                await self._player_games.wait_until_recorded(player, game)
            with suppress(UnavailableError):
                cached = await self._read(cached.id)
        return await self._lane.run(cached.view)
