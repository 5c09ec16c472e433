"""What the other services send to the game service."""

import asyncio

import structlog

from hedgerun.core.commands import BotMove
from hedgerun.core.refusal import RuleError
from hedgerun.game.referees import Referees
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.stored import BotAnswer, Handoff
from hedgerun.runtime import keys
from hedgerun.runtime.store import Store

_TOO_LATE = ("stale_ply", "game_over", "not_your_seat", "unknown_game")

log = structlog.get_logger()


class Inbox:
    def __init__(self, store: Store, referees: Referees) -> None:
        self._store, self._referees = store, referees

    async def take_table(self, handoff: Handoff, _now_ms: int) -> None:
        try:
            referee = await self._referees.of(handoff.game)
            table = await referee.read(handoff.game)  # which creates it from its seating
            await referee.confirm(table)
        except ApiError as refusal:
            if refusal.code != "unknown_game":
                raise
            log.warning("a seating expired before any game node ran", game=handoff.game)
        await self._store.call("DEL", keys.seating(handoff.game))

    async def take_bot_move(self, answer: BotAnswer, now_ms: int) -> None:
        # The pace is kept here, so that a worker is free as soon as it has thought.
        await asyncio.sleep(max(answer.due_ms - now_ms, 0) / 1000)
        try:
            referee = await self._referees.of(answer.game)
            await referee.submit(referee.tables.get(answer.game), BotMove(answer.ply, answer.move))
        except (RuleError, ApiError) as refusal:
            if refusal.code not in _TOO_LATE:
                raise
