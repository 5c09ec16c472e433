"""What the other services send to the game service."""

import asyncio
from contextlib import suppress

import structlog

from hedgerun.core.commands import BotMove, End
from hedgerun.core.refusal import RuleError
from hedgerun.game.referee.node import GameNode
from hedgerun.protocol.errors import ApiError
from hedgerun.storage.formats.stream_entries import BotAnswer, Handoff
from hedgerun.storage.live.lobby.seatings import Seatings

_TOO_LATE = ("stale_ply", "game_over", "not_your_seat", "unknown_game")

log = structlog.get_logger()


class StreamHandlers:
    def __init__(self, seatings: Seatings, node: GameNode) -> None:
        self._seatings, self._node = seatings, node

    async def take_handoff(self, handoff: Handoff, _now_ms: int) -> None:
        try:
            referee = await self._node.referee_of(handoff.game)
            cached = await referee.read(handoff.game)  # which creates it from its seating
            if handoff.is_to_end:
                with suppress(RuleError):  # it has ended by itself
                    await referee.submit(cached, End(by_organiser=True))
            await referee.confirm(cached)
        except ApiError as refusal:
            if refusal.code != "unknown_game":
                raise
            log.warning("a seating expired before any game node ran", game=handoff.game)
        await self._seatings.remove(handoff.game)

    async def take_bot_move(self, answer: BotAnswer, now_ms: int) -> None:
        # The wait for a computer's pace is here, so that a worker is free once it has chosen.
        await asyncio.sleep(max(answer.due_ms - now_ms, 0) / 1000)
        try:
            referee = await self._node.referee_of(answer.game)
            await referee.submit(referee.cache.get(answer.game), BotMove(answer.ply, answer.move))
        except (RuleError, ApiError) as refusal:
            if refusal.code not in _TOO_LATE:
                raise
