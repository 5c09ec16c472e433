"""The queue of games to search for missed wins, and what was found, cached by the game's moves."""

from collections.abc import Iterable

from hedgerun.core.puzzles import Puzzle
from hedgerun.protocol.learning import MoveList
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.formats.analyses import MissedWinsJob
from hedgerun.storage.live import keys
from hedgerun.storage.puzzles.lines import read_puzzle, write_puzzle

_KEPT_MS = 3_600_000  # not long, as a search that the machine had no time for is kept too


class MissedWins:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def waiting(self) -> int:
        return int(await self._store.call("XLEN", keys.MISSED_WINS_JOBS))

    async def ask(self, game: MoveList) -> None:
        send(asking := Transaction(), keys.MISSED_WINS_JOBS, MissedWinsJob(moves=game))
        await asking.commit(self._store)

    async def read(self, game: MoveList) -> list[Puzzle] | None:
        value = await self._store.get(keys.missed_wins(game.id))
        return None if value is None else [read_puzzle(line) for line in value.splitlines()]

    async def keep(self, game: MoveList, found: Iterable[Puzzle]) -> None:
        value = b"\n".join(map(write_puzzle, found))
        await self._store.call("SET", keys.missed_wins(game.id), value, "PX", _KEPT_MS)
