"""The header with which a request that makes something can be sent again, and makes it once."""

import re
from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from pydantic import BaseModel

from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.limits import EXTERNAL_ID_CHARACTERS

IDEMPOTENCY_KEY = "Idempotency-Key"

_OPERATOR_MS = 24 * 3_600_000
_PLAYER_MS = 3_600_000  # whatever a player makes can be read for at least so long
_SIGN_UP_MS = 600_000
_TOO_SHORT_FOR_128_BITS = re.compile(r".{0,21}|-*([0-9a-fA-F]-*){0,31}")


@dataclass(frozen=True, slots=True)
class IdempotencyKey:
    """Only hashes, so that nothing which is stored or logged can repeat a request."""

    key_hash: bytes
    request_hash: bytes
    kept_ms: int

    @classmethod
    def of_the_operator(cls, text: str, body: BaseModel) -> Self:
        return cls._of("", text, body, _OPERATOR_MS)

    @classmethod
    def of_a_player(cls, text: str, body: BaseModel, player: str, path: str) -> Self:
        return cls._of(f"{player} {path} ", text, body, _PLAYER_MS)

    @classmethod
    def of_a_newcomer(cls, text: str, body: BaseModel) -> Self:
        """Whoever knows this one gets a token, so it must be as hard to guess as a token."""
        if _TOO_SHORT_FOR_128_BITS.fullmatch(text):
            raise _refusal("At sign-up a key needs 128 random bits, such as 32 hex digits.")
        return cls._of("sign-up ", text, body, _SIGN_UP_MS)

    def check_is_for(self, earlier_request_hash: bytes) -> None:
        if earlier_request_hash != self.request_hash:
            raise _refusal("That key was sent before with another body.", "idempotency_key_reused")

    @classmethod
    def _of(cls, scope: str, text: str, body: BaseModel, kept_ms: int) -> Self:
        if len(text) > EXTERNAL_ID_CHARACTERS:
            raise _refusal(f"A key has at most {EXTERNAL_ID_CHARACTERS} characters.")
        key_hash = sha256((scope + text).encode(errors="surrogateescape")).digest()
        request_hash = sha256(body.model_dump_json(exclude_unset=True).encode()).digest()
        return cls(key_hash, request_hash, kept_ms)


def _refusal(detail: str, cause: str | None = None) -> ApiError:
    return ApiError("bad_request", f"{IDEMPOTENCY_KEY}: {detail}", cause=cause)
