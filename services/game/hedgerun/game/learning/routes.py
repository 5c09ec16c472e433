"""`/v1/hints` and `/v1/analyses`, and who may use them when."""

from hedgerun.core.commands import NoteHint
from hedgerun.core.game import Game
from hedgerun.core.position import Position
from hedgerun.game.learning.engine_requests import EngineRequests
from hedgerun.game.positions.replaying import replay_request
from hedgerun.game.referee.node import GameNode
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ILLEGAL_MOVES, ApiError
from hedgerun.protocol.learning import Analysis, AnalysisRequest, Hint, HintRequest, MoveList
from hedgerun.runtime.http.costs import Costs
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.process.lane import Lane
from hedgerun.storage.formats.players import Player
from hedgerun.storage.live.games.player_games import PlayerGames


class LearningRoutes:
    def __init__(
        self,
        requests: EngineRequests,
        node: GameNode,
        player_games: PlayerGames,
        lane: Lane,
        costs: Costs,
    ) -> None:
        self._requests, self._node, self._player_games = requests, node, player_games
        self._lane, self._costs = lane, costs

    @route("POST", "/v1/hints", errors=("not_allowed", *ILLEGAL_MOVES), rate=limits.HINTS, cost=8)
    async def find_hint(self, player: Player, body: HintRequest) -> Hint:
        """Find the best move in the last position, with its line and each seat's chances."""
        live_games = await self._admit(player.id)
        line = (await replay_request(self._lane, body)).replayed.line
        if line[-1].turn is None:
            raise ApiError("game_over", "Those moves end the game, so there is no move to find.")
        opinion = await self._requests.hint(MoveList.of(line))
        await self._note_hint(player.id, live_games, line[-1])
        return Hint.of(opinion)

    @route(
        "POST",
        "/v1/analyses",
        status=202,
        errors=("not_allowed", "unknown_game", *ILLEGAL_MOVES),
        rate=limits.ANALYSES,
        cost=12,
    )
    async def start_analysis(self, player: Player, body: AnalysisRequest) -> Analysis:
        """Start a review of every move of a game. The same moves give the same id."""
        live_games = await self._admit(player.id)
        if body.game is None:
            line = (await replay_request(self._lane, body)).replayed.line
            game, last = MoveList.of(line), line[-1]
        else:
            cached = await (await self._node.referee_of(body.game)).read(body.game)
            setup, last = cached.game.setup, cached.game.position
            game = MoveList(setup.variant.id, setup.starter, tuple(cached.moves()))
        progress = await self._requests.analyse(game, player.id)
        if game.moves:
            await self._note_hint(player.id, live_games, last)
        return await self._lane.run(lambda: Analysis.of(*progress))

    @route("GET", "/v1/analyses/{analysis_id}", errors=("not_allowed", "unknown_analysis"), cost=2)
    async def read_analysis(self, analysis_id: str, player: Player) -> Analysis:
        """Read an analysis, with the plies that are done so far."""
        await self._admit(player.id)
        progress = await self._requests.progress(analysis_id)
        return await self._lane.run(lambda: Analysis.of(*progress))

    async def _admit(self, player: str) -> list[Game]:
        """Returns the player's live games, unless one of them rules out the engine's help."""
        games = await self._player_games.unrecorded(player)
        await self._costs.add_to_this_turn(len(games))  # each was read from the store
        live = [game for game in games if _is_playing(game, player)]
        if any(game.setup.timing.turn_ms and not game.setup.terms.hints for game in live):
            detail = "Hints and reviews are off until your timed game against other people is over."
            raise ApiError("not_allowed", detail, cause="live_game")
        return live

    async def _note_hint(self, player: str, live_games: list[Game], asked: Position) -> None:
        """A request names no game, so it counts for each that stands in that position."""
        for game in live_games:
            if game.position == asked:
                referee = await self._node.referee_of(game.setup.id)
                await referee.submit(referee.cache.get(game.setup.id), NoteHint(player))


def _is_playing(game: Game, player: str) -> bool:
    seats = game.setup.seats_of(player)
    return bool(seats) and not game.result and not game.seats[seats[0]].has_left
