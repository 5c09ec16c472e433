"""Slowing down a socket that floods the node with frames for which no rate is charged."""

import time

from hedgerun.runtime.process.lane import Lane

SHORT_FRAME_BYTES = 512  # several times the longest message that a client has cause to send
_CALM_SECONDS = 1  # the page pings every 2.5 s, and those pings must not wait in the lane


class Pacing:
    """For pings, repeats, long frames and refusals. The socket's next frame waits with it."""

    __slots__ = ("_address", "_calm_at", "_lane")

    def __init__(self, lane: Lane, address: str) -> None:
        self._lane, self._address = lane, address
        self._calm_at = 0.0

    def passes(self) -> bool:
        """Whether a short frame may pass at once, as one now and then may."""
        now = time.monotonic()
        is_calm, self._calm_at = now >= self._calm_at, now + _CALM_SECONDS
        return is_calm

    async def wait(self, frame_bytes: int = 0) -> None:
        """Any other waits for a turn in the lane."""
        if frame_bytes > SHORT_FRAME_BYTES or not self.passes():
            async with self._lane.turn(self._address, 1 + frame_bytes // SHORT_FRAME_BYTES):
                pass
        self._calm_at = time.monotonic() + _CALM_SECONDS
