"""`/v1/admin/games…` and `/v1/admin/results`"""

from hedgerun.core.commands import End
from hedgerun.game.play import views
from hedgerun.game.play.tables import Tables
from hedgerun.game.referee.node import GameNode
from hedgerun.protocol.admin import (
    GamePage,
    GameResult,
    PageQuery,
    ResultPage,
    TableRequest,
)
from hedgerun.protocol.games import GameView
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.http.server_keys import Operator
from hedgerun.runtime.process.lane import Lane
from hedgerun.storage.database.games import FinishedGames
from hedgerun.storage.formats.finished import FinishedGame
from hedgerun.storage.live.games.listing import Listing


class AdminGameRoutes:
    def __init__(
        self, node: GameNode, tables: Tables, listing: Listing, finished: FinishedGames, lane: Lane
    ) -> None:
        self._node, self._tables, self._lane = node, tables, lane
        self._listing, self._finished = listing, finished

    @route("GET", "/v1/admin/games", cost=30)
    async def list_all_games(self, operator: Operator, query: PageQuery) -> GamePage:
        """List every live game."""
        games, cursor = await self._listing.all(query.after, query.limit)
        operator.did("listed games", count=len(games))
        return GamePage(games=await self._lane.collect(map(views.listed_game, games)), next=cursor)

    @route(
        "POST",
        "/v1/admin/games",
        status=201,
        errors=("unknown_player", "not_allowed", "unknown_game"),
    )
    async def seat_players(
        self, operator: Operator, body: TableRequest, key: IdempotencyKey | None
    ) -> GameView:
        """Start a game for these players."""
        game_id = await self._tables.seat(body, key)
        operator.did("seated players", game=game_id, players=body.players)
        cached = await (await self._node.referee_of(game_id)).read(game_id)
        return await self._lane.run(cached.view)

    @route("POST", "/v1/admin/games/{game_id}/end", errors=("unknown_game", "game_over"))
    async def end_game(self, operator: Operator, game_id: str) -> GameView:
        """End a game, with no winner and no change to any rating."""
        referee = await self._node.referee_of(game_id)
        cached = await referee.read(game_id)
        if not await referee.submit(cached, End()):
            await referee.confirm(cached)
        operator.did("ended a game", game=game_id)
        return await self._lane.run(cached.view)

    @route("GET", "/v1/admin/results", cost=1)
    async def read_results(self, operator: Operator, query: PageQuery) -> ResultPage:
        """Read finished games, each once, from the oldest that is kept."""
        games, cursor = await self._finished.following(query.after, query.limit)
        if games:  # a site may poll every second
            operator.did("read results", count=len(games), after=query.after, next=cursor)
        return ResultPage(results=await self._lane.collect(map(_result, games)), next=cursor)


def _result(finished: FinishedGame) -> GameResult:
    fields = dict(views.game_summary(finished))
    return GameResult(game=fields.pop("id"), **fields)
