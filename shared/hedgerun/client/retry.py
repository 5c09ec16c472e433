"""Trying again while a server is away."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
from tenacity import AsyncRetrying, retry_if_exception, stop_after_delay, wait_random_exponential

from hedgerun.protocol.errors import ApiError

T = TypeVar("T")

# Random pauses keep a restarted server's clients from all coming back at once.
_PAUSES = wait_random_exponential(multiplier=0.05, min=0.025, max=1)


async def retry(call: Callable[[], Awaitable[T]], seconds: float) -> T:
    """Repeat something that is safe to repeat, until it is answered or the time is up.

    What then remains is an `ApiError` of `unavailable`, or a `ConnectionError`.
    """

    async def attempt() -> T:
        try:
            return await call()
        except (aiohttp.ClientError, OSError) as fault:
            cause = str(fault) or "no answer in time"
            raise ConnectionError(f"The server cannot be reached: {cause}") from fault

    retrying = AsyncRetrying(
        retry=retry_if_exception(_is_outage),
        wait=_PAUSES,
        stop=stop_after_delay(seconds),
        reraise=True,
    )
    return await retrying(attempt)


def _is_outage(fault: BaseException) -> bool:
    if isinstance(fault, ApiError):
        return fault.code == "unavailable"
    return isinstance(fault, ConnectionError)
