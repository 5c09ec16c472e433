"""Taking a move back. A game's events only ever grow, so a shorter game takes its place.

The old game ends first, and that one commit settles a race with a move or a computer's answer.
The new one follows from the old alone, so whoever creates it creates the same game.
"""

from hedgerun.core.commands import Replace
from hedgerun.core.events import Moved
from hedgerun.core.game import Game
from hedgerun.core.refusal import RuleError
from hedgerun.core.rewinding import before_last_own_move, taken_back
from hedgerun.game.learning.fair_play import FairPlay
from hedgerun.game.play.admission import Admission
from hedgerun.game.referee.cached_game import CachedGame
from hedgerun.game.referee.node import GameNode
from hedgerun.game.referee.referee import Referee
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.learning import MoveList
from hedgerun.storage.formats.stream_entries import Replaced
from hedgerun.storage.ids import successor_id
from hedgerun.storage.live.games.player_games import PlayerGames


class Takebacks:
    def __init__(self, node: GameNode, admission: Admission, fair_play: FairPlay) -> None:
        self._node, self._admission, self._fair_play = node, admission, fair_play

    async def take_back(self, game_id: str, player: str, ply: int) -> CachedGame:
        """Returns the game that goes on. A repeated request gets the same game."""
        referee = await self._node.referee_of(game_id)
        cached = await referee.read(game_id)
        _check(cached, player, ply)
        if not cached.game.result:
            await self._check_is_fair(cached, player)
            try:
                await referee.submit(cached, Replace(ply))
            except RuleError as fault:
                if fault.code != "game_over":  # else it ended at this ply, maybe by this request
                    raise _stale(cached.game) from None
            else:  # to look for it first would take SQL, which may be away
                return await _create_successor(referee, cached)
        if found := await referee.find(successor_id(cached.game)):
            await referee.confirm(found)
            return found
        # A finished game is kept, so its continuation counts as a new game.
        if not cached.game.is_replaced:
            await self._check_is_fair(cached, player)
            await self._admission.admit(player, cached.game.setup)
        return await _create_successor(referee, cached)

    async def _check_is_fair(self, cached: CachedGame, player: str) -> None:
        """What follows is a game against computers from given moves, if this one was."""
        setup = cached.game.setup
        if setup.start_ply and setup.terms.origin == "computer":
            kept = before_last_own_move(setup, cached.history()) or []
            moves = tuple(event.move for event in kept if isinstance(event, Moved))
            asker = await self._fair_play.admit(player)
            await self._fair_play.check(asker, MoveList(setup.variant.id, setup.starter, moves))


async def complete_takeback(
    node: GameNode, player_games: PlayerGames, entry: Replaced, _now_ms: int
) -> None:
    """Let the old game go. A node may have died between ending it and creating the new one."""
    referee = await node.referee_of(entry.game)
    if (replaced := await referee.find(entry.game)) is None:
        return
    game = replaced.game
    if game.setup.players and not await referee.find(successor_id(game)):
        await _create_successor(referee, replaced)
    await player_games.discard(game.setup)


def _check(cached: CachedGame, player: str, ply: int) -> None:
    game = cached.game
    if not game.setup.seats_of(player):
        raise ApiError("not_your_seat", "You have no seat in this game.")
    if game.setup.terms.origin not in ("computer", "device"):
        detail = "A move can be taken back only against computers and on one device."
        raise ApiError("not_allowed", detail)
    if ply != game.position.ply:
        raise _stale(game)
    if before_last_own_move(game.setup, cached.history()) is None:
        detail = "You have made no move in this game that could be taken back."
        raise ApiError("not_allowed", detail, cause="no_move")


def _stale(game: Game) -> ApiError:
    return ApiError("stale_ply", f"Nothing was taken back: the game is at ply {game.position.ply}.")


async def _create_successor(referee: Referee, cached: CachedGame) -> CachedGame:
    game, now_ms = cached.game, referee.partition.clock.now_ms()
    kept = before_last_own_move(game.setup, cached.history())
    assert kept is not None
    return await referee.create(*taken_back(game, kept, successor_id(game), now_ms))
