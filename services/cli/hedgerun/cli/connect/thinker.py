"""One game's engine, which runs in a thread, and is started again when it fails."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from hedgerun.bots.matches.outside import FIRST_GAME, EngineError, OutsideEngine
from hedgerun.cli.connect.options import Options
from hedgerun.cli.connect.turns import allowance, clocks_of, turned_round
from hedgerun.core.refusal import quoted
from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.games import GameView
from hedgerun.runtime.errors import StartupError

_GRACE_SECONDS = 5
_TRIES = 2
_TRIAL_SECONDS = 2


def try_out(command: list[str]) -> None:
    """So that a mistyped command loses no rated game. The second try shows what the engine says."""
    for is_the_last in (False, True):
        try:
            with closing(OutsideEngine(command, *FIRST_GAME, 0, shows_stderr=is_the_last)) as one:
                one.check_it_starts(_TRIAL_SECONDS)
                return
        except EngineError as fault:
            if is_the_last:
                raise StartupError(f"Before its first answer, the engine {fault}.") from None


class Thinker:
    def __init__(self, options: Options, report: Callable[[str], None]) -> None:
        self._options, self._report = options, report
        self._engine: OutsideEngine | None = None
        self._thread = ThreadPoolExecutor(1)

    async def choose(self, game: GameView) -> str | None:
        """A legal move, or None if the engine gives none in time."""
        seconds, latest = allowance(clocks_of(game), self._options.seconds)
        give_up_at = time.monotonic() + latest
        for _ in range(_TRIES):
            try:
                return await self._ask(game, seconds, give_up_at - time.monotonic())
            except EngineError as fault:
                self._report(f"At move {game.ply + 1} the engine {fault}.")
                self.stop_engine(at_once=True)
            if time.monotonic() + seconds > give_up_at:
                break
        return None

    def stop_engine(self, *, at_once: bool = False) -> None:
        """The next turn starts another."""
        if engine := self._engine:
            self._engine = None
            if at_once:
                engine.kill()
            self._thread.submit(engine.close)

    def close(self, *, at_once: bool) -> None:
        self.stop_engine(at_once=at_once)
        self._thread.shutdown(wait=False)

    async def _ask(self, game: GameView, seconds: float, within: float) -> str:
        size, is_turned = (
            VARIANTS[game.variant].board.size,
            (game.starter, len(game.seats)) == (1, 2),
        )

        def as_seen(move: str) -> str:
            return turned_round(move, size) if is_turned else move

        engine = self._engine = self._engine or OutsideEngine(
            self._options.engine,
            game.variant,
            0 if is_turned else game.starter,
            _GRACE_SECONDS,
            shows_stderr=self._options.show_stderr,
        )
        moves, clocks = list(map(as_seen, game.moves)), clocks_of(game)
        asking = self._thread.submit(engine.choose, moves, seconds, clocks=clocks, within=within)
        move = (await asyncio.wrap_future(asking)).lower()
        if move not in map(as_seen, game.legal):
            after = f"`{' '.join(['position', *moves])}`"
            raise EngineError(f"played {quoted(move)}, which is not a legal move after {after}")
        return as_seen(move)
