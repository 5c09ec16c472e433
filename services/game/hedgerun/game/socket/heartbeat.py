"""Finding the sockets whose peer has gone without closing the connection.

aiohttp's own heartbeat keeps a timer for each socket and resets it at every frame.
"""

import asyncio
from itertools import cycle

from hedgerun.runtime.process.tasks import until_the_next
from hedgerun.runtime.sockets.outbox import Outbox

_BEAT_SECONDS = 15
_BEATS_TO_PING = 2  # with one more for the answer, a dead peer is gone within 45 s
_GROUPS = 30  # sockets are pinged one group at a time, so that pings never delay a move


class Heartbeat:
    def __init__(self) -> None:
        self._groups: list[set[Outbox]] = [set() for _ in range(_GROUPS)]
        self._to_join, self._to_beat = cycle(self._groups), cycle(self._groups)

    def add(self, outbox: Outbox) -> None:
        next(self._to_join).add(outbox)

    def remove(self, outbox: Outbox) -> None:
        for group in self._groups:
            group.discard(outbox)

    async def sleep_and_beat(self) -> None:
        await asyncio.sleep(until_the_next(_BEAT_SECONDS / _GROUPS))
        for outbox in next(self._to_beat):
            outbox.silent_beats += 1
            if outbox.silent_beats == _BEATS_TO_PING:
                outbox.ping()
            elif outbox.silent_beats > _BEATS_TO_PING:
                outbox.abort()
