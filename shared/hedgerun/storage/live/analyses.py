"""The queues of hints and of plies to analyse, and their results, cached by their moves."""

import re
from itertools import count, takewhile
from typing import NamedTuple

from hedgerun.core.opinions import Opinion
from hedgerun.protocol.learning import MoveList
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import send, send_all
from hedgerun.storage.formats.analyses import AnalysedGame, HintJob, KeptOpinion, PlyJob
from hedgerun.storage.live import keys

_KEPT_MS = 3_600_000  # several times as long as a full queue takes
_ID = re.compile(r"[0-9a-f]{32}")


class Progress(NamedTuple):
    game: MoveList
    opinions: list[Opinion]  # from ply 0 up to the first that is not done


class Analyses:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def waiting_hints(self) -> int:
        return int(await self._store.call("XLEN", keys.HINT_JOBS))

    async def waiting_plies(self) -> int:
        return int(await self._store.call("XLEN", keys.PLY_JOBS))

    async def hint(self, moves: MoveList) -> Opinion | None:
        value = await self._store.get(keys.hint(moves.id))
        return KeptOpinion.unpack(value).opinion if value else None

    async def ask_for_hint(self, moves: MoveList, within_ms: int) -> None:
        job = HintJob(moves=moves, expires_ms=await self._store.now_ms(keys.HINT_JOBS) + within_ms)
        send(asking := Transaction(), keys.HINT_JOBS, job)
        await asking.commit(self._store)

    async def keep_hint(self, moves: MoveList, opinion: Opinion) -> None:
        value = KeptOpinion(opinion=opinion).pack()
        await self._store.call("SET", keys.hint(moves.id), value, "PX", _KEPT_MS)

    async def progress(self, analysis: str) -> Progress | None:
        if not _ID.fullmatch(analysis) or (game := await self._game(analysis)) is None:
            return None
        plies = await self._store.call("HGETALL", keys.analysed_plies(analysis))
        values = takewhile(bool, (plies.get(b"%d" % ply) for ply in count()))
        return Progress(game, [KeptOpinion.unpack(value).opinion for value in values])

    async def begin(self, game: MoveList) -> None:
        """Queue every ply, unless someone else just has."""
        beginning, key = Transaction(), keys.analysed_game(game.id)
        beginning.expect(key, None)
        beginning.write("SET", key, AnalysedGame(moves=game).pack(), "PX", _KEPT_MS)
        await self._queue(beginning, game, range(len(game.moves)))

    async def renew(self, progress: Progress, *, is_stalled: bool) -> None:
        """Keep an analysis for longer. If it has stalled, queue its undone plies again."""
        game, renewing = progress.game, Transaction()
        renewing.write("PEXPIRE", keys.analysed_game(game.id), _KEPT_MS)
        undone = range(len(progress.opinions), len(game.moves))
        await self._queue(renewing, game, undone if is_stalled else range(0))

    async def game_to_judge(self, job: PlyJob) -> MoveList | None:
        """None if the analysis has expired, or already has that ply."""
        if await self._store.call("HGET", keys.analysed_plies(job.analysis), job.ply):
            return None
        return await self._game(job.analysis)

    async def keep_ply(self, job: PlyJob, opinion: Opinion) -> None:
        keeping, key = Transaction(), keys.analysed_plies(job.analysis)
        keeping.write("HSET", key, job.ply, KeptOpinion(opinion=opinion).pack())
        keeping.write("PEXPIRE", key, _KEPT_MS)
        await keeping.commit(self._store)

    async def _game(self, analysis: str) -> MoveList | None:
        value = await self._store.get(keys.analysed_game(analysis))
        return AnalysedGame.unpack(value).moves if value else None

    async def _queue(self, transaction: Transaction, game: MoveList, plies: range) -> None:
        analysis = game.id
        transaction.write("PEXPIRE", keys.analysed_plies(analysis), _KEPT_MS)
        send_all(transaction, keys.PLY_JOBS, (PlyJob(analysis=analysis, ply=ply) for ply in plies))
        await transaction.commit(self._store)
