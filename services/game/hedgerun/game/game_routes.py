"""`/v1/games…`"""

from hedgerun.core import commands
from hedgerun.game import views
from hedgerun.game.referees import Referees
from hedgerun.game.results import Results
from hedgerun.game.rosters import Rosters
from hedgerun.game.setups import requested_setup
from hedgerun.game.table import Table
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ILLEGAL_MOVES, ApiError
from hedgerun.protocol.events import Events, Moved, event_fields
from hedgerun.protocol.requests import EventsQuery, MoveRequest, NewGame
from hedgerun.protocol.views import GameView
from hedgerun.runtime.context import Context
from hedgerun.runtime.guests import Player
from hedgerun.runtime.ids import new_game_id
from hedgerun.runtime.routing import route


class GameRoutes:
    def __init__(
        self, context: Context, referees: Referees, rosters: Rosters, results: Results
    ) -> None:
        self._context, self._referees = context, referees
        self._rosters, self._results = rosters, results

    @route("POST", "/v1/games", status=201, rate=limits.NEW_GAMES)
    async def create_game(self, player: Player, body: NewGame) -> GameView:
        """Start a game against computers, or on one device."""
        self._context.capacity.check()
        await self._check_live_games(player)
        settings = self._context.settings
        game_id = new_game_id(settings.partitions)
        referee = await self._referees.of(game_id)
        setup = requested_setup(game_id, player, body, settings, referee.partition.clock.now_ms())
        return (await referee.create(setup)).view()

    @route("GET", "/v1/games/{game_id}", errors=("unknown_game",))
    async def read_game(self, game_id: str) -> GameView:
        """Read a game."""
        return (await self._read(game_id)).view()

    @route(
        "POST",
        "/v1/games/{game_id}/moves",
        errors=("unknown_game", "not_your_seat", "not_your_turn", "stale_ply", *ILLEGAL_MOVES),
        rate=limits.MOVES,
    )
    async def play_move(self, game_id: str, player: Player, body: MoveRequest) -> Moved:
        """Play a move. Sending the same one again gets the same answer."""
        referee = await self._referees.of(game_id)
        table = referee.tables.get(game_id)
        seq, moved = await referee.move(table, commands.Move(player.id, body.ply, body.move))
        return Moved(**event_fields(game_id, seq, moved))

    @route("POST", "/v1/games/{game_id}/leave", errors=("unknown_game", "not_your_seat"))
    async def leave_game(self, game_id: str, player: Player) -> GameView:
        """Leave a game for good."""
        return await self._submit(game_id, commands.Leave(player.id))

    @route(
        "POST", "/v1/games/{game_id}/reclaim", errors=("unknown_game", "not_your_seat", "game_over")
    )
    async def reclaim_seat(self, game_id: str, player: Player) -> GameView:
        """Take back a seat that a computer took after two timeouts."""
        return await self._submit(game_id, commands.Reclaim(player.id))

    @route("GET", "/v1/games/{game_id}/events", errors=("unknown_game",))
    async def read_events(self, game_id: str, query: EventsQuery) -> Events:
        """Read a game's events, in order."""
        return Events(events=(await self._read(game_id)).events(query.after))

    @route("GET", "/v1/games/{game_id}/record", errors=("unknown_game",), media_type="text/plain")
    async def read_record(self, game_id: str) -> str:
        """Read a game as a text record."""
        table = await self._read(game_id)
        return views.record_text(table.game, table.moves())

    async def _read(self, game_id: str) -> Table:
        return await (await self._referees.of(game_id)).read(game_id)

    async def _submit(self, game_id: str, command: commands.Command) -> GameView:
        referee = await self._referees.of(game_id)
        table = await referee.read(game_id)  # the answer shows presence, which no commit renews
        if not await referee.submit(table, command):
            await referee.confirm(table)
        return table.view()

    async def _check_live_games(self, player: Player) -> None:
        most = limits.LIVE_GAMES_PER_PLAYER
        if (
            self._context.limiter.enabled
            and await self._rosters.count_unfiled(player.id) >= most
            and len(await self._results.catch_up(player.id)) >= most
        ):
            detail = f"You have {most} games in play. Finish or leave one first."
            raise ApiError("rate_limited", detail, retry_after=60)
