"""Moments as clients get them: in UTC and to the second, as RFC 3339 writes them."""

from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated

from pydantic import Field

Timestamp = Annotated[
    str,
    Field(description="In UTC, as RFC 3339 writes it.", json_schema_extra={"format": "date-time"}),
]


def timestamp(time_ms: int) -> str:
    return _written(time_ms // 1000)


def left_ms(until_ms: int | None, now_ms: int) -> int | None:
    return None if until_ms is None else max(until_ms - now_ms, 0)


@lru_cache(maxsize=256)  # every move of one second shows the same text
def _written(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"
