"""Trying again while a server is away."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp

from hedgerun.protocol.errors import ApiError

T = TypeVar("T")

_FIRST_PAUSE_SECONDS = 0.05
_LONGEST_PAUSE_SECONDS = 1


async def retry(attempt: Callable[[], Awaitable[T]], seconds: float) -> T:
    """Repeat something that is safe to repeat, until it is answered or the time is up.

    What then remains is an `ApiError` of `unavailable`, or a `ConnectionError`.
    """
    give_up_at, pause = time.monotonic() + seconds, _FIRST_PAUSE_SECONDS
    while True:
        try:
            return await attempt()
        except ApiError as refusal:
            if refusal.code != "unavailable" or time.monotonic() >= give_up_at:
                raise
        except (aiohttp.ClientError, OSError) as fault:
            if time.monotonic() >= give_up_at:
                cause = str(fault) or "no answer in time"
                raise ConnectionError(f"The server cannot be reached: {cause}") from fault
        # Jitter keeps a restarted server's clients from all coming back at once.
        await asyncio.sleep(random.uniform(pause / 2, pause))
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
