"""`/v1/hints` and `/v1/analyses`"""

from hedgerun.core.commands import NoteHint
from hedgerun.core.game import Game
from hedgerun.core.position import Position
from hedgerun.game.learning.engine_requests import EngineRequests
from hedgerun.game.learning.fair_play import Asker, FairPlay, check_may_be_reviewed
from hedgerun.game.positions.replaying import replay_request
from hedgerun.game.referee.node import GameNode
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ILLEGAL_MOVES, ApiError
from hedgerun.protocol.learning import Analysis, AnalysisRequest, Hint, HintRequest, MoveList
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.process.lane import Lane
from hedgerun.storage.formats.players import Player
from hedgerun.storage.live.analyses import Progress


class LearningRoutes:
    def __init__(
        self, requests: EngineRequests, node: GameNode, fair_play: FairPlay, lane: Lane
    ) -> None:
        self._requests, self._node, self._fair_play, self._lane = requests, node, fair_play, lane

    @route("POST", "/v1/hints", errors=("not_allowed", *ILLEGAL_MOVES), rate=limits.HINTS, cost=8)
    async def find_hint(self, player: Player, body: HintRequest) -> Hint:
        """Find the best move in the last position, with its line and each seat's chances."""
        asker = await self._fair_play.admit(player.id)
        line = (await replay_request(self._lane, body)).replayed.line
        if line[-1].turn is None:
            raise ApiError("game_over", "Those moves end the game, so there is no move to find.")
        await self._fair_play.check(asker, moves := MoveList.of(line))
        opinion = await self._requests.hint(moves)
        await self._note_hint(player.id, asker.games, line[-1])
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
        asker = await self._fair_play.admit(player.id)
        if body.game is None:
            line = (await replay_request(self._lane, body)).replayed.line
            game, last = MoveList.of(line), line[-1]
            if last.turn is not None:  # else these moves are another game, which is over
                await self._fair_play.check(asker, game)
        else:
            cached = await (await self._node.referee_of(body.game)).read(body.game)
            check_may_be_reviewed(cached.game)
            setup, last = cached.game.setup, cached.game.position
            game = MoveList(setup.variant.id, setup.starter, tuple(cached.moves()))
        progress = await self._requests.analyse(game, player.id)
        if game.moves:
            await self._note_hint(player.id, asker.games, last)
        return await self._shown_to(asker, progress)

    @route("GET", "/v1/analyses/{analysis_id}", errors=("not_allowed", "unknown_analysis"), cost=2)
    async def read_analysis(self, analysis_id: str, player: Player) -> Analysis:
        """Read an analysis, with the plies that are done so far."""
        asker = await self._fair_play.admit(player.id)
        return await self._shown_to(asker, await self._requests.progress(analysis_id))

    async def _shown_to(self, asker: Asker, progress: Progress) -> Analysis:
        withheld = await self._fair_play.withheld(asker, progress.game)
        return await self._lane.run(lambda: Analysis.of(*progress, withheld))

    async def _note_hint(self, player: str, games: list[Game], asked: Position) -> None:
        """A request names no game, so it counts for each that stands in that position."""
        for game in games:
            if game.position == asked and _may_have_hints(game, player):
                referee = await self._node.referee_of(game.setup.id)
                await referee.submit(referee.cache.get(game.setup.id), NoteHint(player))


def _may_have_hints(game: Game, player: str) -> bool:
    seats = game.setup.seats_of(player)
    is_playing = bool(seats) and not game.result and not game.seats[seats[0]].has_left
    return is_playing and game.setup.terms.hints
