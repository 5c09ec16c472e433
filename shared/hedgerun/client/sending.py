"""Sending one HTTP request, again if need be."""

from collections.abc import Mapping, Sequence
from typing import Any, cast
from urllib.parse import quote

import aiohttp

from hedgerun.client.reading import read_answer
from hedgerun.client.retry import retry
from hedgerun.protocol.errors import ApiError, Code, Problem

_NULL_HAS_A_MEANING = ("bank_seconds", "break_seconds")


async def send(
    session: aiohttp.ClientSession,
    method: str,
    base_url: str,
    path: Sequence[str],
    fields: Mapping[str, Any],
    token: str | None,
    patience: float,
    headers: Mapping[str, str] = {},
) -> bytes:
    url = "/".join([base_url, "v1", *(quote(part, safe="") for part in path)])
    given = {
        name: value
        for name, value in fields.items()
        if value is not None or name in _NULL_HAS_A_MEANING
    }
    if token:
        headers = {**headers, "Authorization": f"Bearer {token}"}
    params, body = (given, None) if method in ("GET", "DELETE") else (None, given or None)

    async def attempt() -> bytes:
        request = session.request(method, url, params=params, json=body, headers=headers)
        async with request as response:
            if response.content_type == "application/problem+json":
                raise _refusal(await response.read(), response.headers.get("Retry-After", ""))
            response.raise_for_status()  # such as a gateway's 502
            return await response.read()

    return await retry(attempt, patience)


def _refusal(body: bytes, retry_after: str) -> ApiError:
    problem = read_answer(Problem, body)
    seconds = int(retry_after) if retry_after.isdecimal() else None
    return ApiError(
        cast(Code, problem.code),
        problem.detail,
        ply=problem.ply,
        retry_after=seconds,
        cause=problem.cause,
        values=problem.values,
    )
