"""The keys that open `/v1/admin/`, and the log of what is done with them."""

import hashlib
import hmac
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import structlog

from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.limits import KEY_GUESSES
from hedgerun.runtime.http.limiter import Limiter

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Operator:
    """Whoever has sent a server key."""

    address: str
    key_number: int  # from 1, so that the log shows whether an old key is still in use

    def did(self, action: str, **touched: object) -> None:
        log.info(f"admin: {action}", address=self.address, key_number=self.key_number, **touched)


class ServerKeys:
    def __init__(self, current: Callable[[], Sequence[str]], limiter: Limiter) -> None:
        self._current, self._limiter = current, limiter

    async def admit(self, given: str | None, address: str) -> Operator:
        if given is not None:
            # Past the limit the right key is refused too, or guessing could simply go on.
            await self._limiter.check(KEY_GUESSES, address)
            # Digests, so that the time taken does not depend on a key's length either.
            digest = _digest(given)
            matches = [hmac.compare_digest(digest, _digest(key)) for key in self._current()]
            if any(matches):
                return Operator(address, matches.index(True) + 1)
            await self._limiter.spend(KEY_GUESSES, address)
            log.warning("admin: refused a wrong key", address=address)
        detail = "Send the header Authorization: Bearer KEY, with the server's HEDGERUN_SERVER_KEY."
        raise ApiError("unauthorized", detail)


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()
