"""A lock that a callback can take too. `asyncio.Lock` can be taken only by a task."""

import asyncio


class Lock:
    """First come, first served."""

    __slots__ = ("_waiting", "is_locked")

    def __init__(self) -> None:
        self.is_locked = False
        self._waiting: dict[asyncio.Future[None], None] = {}  # an empty deque takes 600 bytes

    def take(self) -> None:
        assert not self.is_locked
        self.is_locked = True

    def release(self) -> None:
        while self._waiting:
            turn = next(iter(self._waiting))
            del self._waiting[turn]
            if not turn.cancelled():
                turn.set_result(None)  # it passes straight on, so that nobody jumps the queue
                return
        self.is_locked = False

    async def __aenter__(self) -> None:
        if not self.is_locked:
            self.is_locked = True
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting[turn] = None
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # it was handed the lock at the last moment
                self.release()
            raise

    async def __aexit__(self, *_: object) -> None:
        self.release()
