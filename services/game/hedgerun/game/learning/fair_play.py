"""The check before each way to the engine's opinion. The rule is in `core/engine_help.py`."""

from typing import NamedTuple

from hedgerun.core.engine_help import bars_the_engine, nearness, restriction
from hedgerun.core.game import Game
from hedgerun.core.position import Position
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.learning import MoveList
from hedgerun.runtime.http.costs import Costs
from hedgerun.runtime.process.lane import Lane
from hedgerun.storage.live.games.player_games import PlayerGames

_WHY_NOT = {
    "everywhere": "Hints and reviews are off until your timed game against other people is over.",
    "nearby": "That position is too near one of your games against other people to ask the engine.",
    "game": "That game cannot be reviewed until it is over.",
}


class Asker(NamedTuple):
    """A player who may ask about some positions."""

    games: list[Game]  # live, or only just over
    barred: list[Position]  # those of their slow games against people


class FairPlay:
    def __init__(self, player_games: PlayerGames, lane: Lane, costs: Costs) -> None:
        self._player_games, self._lane, self._costs = player_games, lane, costs

    async def admit(self, player: str) -> Asker:
        games = await self._player_games.unrecorded(player)
        await self._costs.add_to_this_turn(len(games))  # each was read from the store
        if any(restriction(game, player) == "everywhere" for game in games):
            raise _refusal("everywhere")
        return Asker(games, [game.position for game in games if restriction(game, player)])

    async def check(self, asker: Asker, moves: MoveList) -> None:
        """Refuse to go on from the position after these moves, if it is near a barred one."""
        if len(moves.moves) in await self.withheld(asker, moves):
            raise _refusal("nearby")

    async def withheld(self, asker: Asker, moves: MoveList) -> set[int]:
        """The plies at which the position is near a barred one."""
        if not asker.barred:
            return set()
        line = await self._lane.collect(moves.positions())
        plies = await self._lane.collect(nearness(asker.barred, line))
        return {ply for ply in plies if ply is not None}


def check_may_be_reviewed(game: Game) -> None:
    if bars_the_engine(game):
        raise _refusal("game")


def _refusal(reach: str) -> ApiError:
    return ApiError("not_allowed", _WHY_NOT[reach], cause="live_game", values={"reach": reach})
