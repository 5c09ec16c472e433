"""Serves `/openapi.json`, `/asyncapi.json` and `/docs`."""

import asyncio
from functools import cache, partial

import orjson
from aiohttp import web
from yarl import URL

from hedgerun.reference.asyncapi import asyncapi
from hedgerun.reference.openapi import openapi

_MEDIA_TYPES = {
    "/openapi.json": "application/json",
    "/asyncapi.json": "application/json",
    "/docs": "text/html; charset=utf-8",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    "X-Content-Type-Options": "nosniff",
}


def add_routes(app: web.Application, public_url: str | None = None) -> None:
    one_at_a_time = asyncio.Lock()

    async def serve(path: str, _: web.Request) -> web.Response:
        # Most processes are never asked. One that is must not keep its games waiting.
        async with one_at_a_time:
            bodies = await asyncio.to_thread(_bodies, public_url)
        headers = _HEADERS | {"Content-Type": _MEDIA_TYPES[path]}
        return web.Response(body=bodies[path], headers=headers)

    app.add_routes([web.get(path, partial(serve, path)) for path in _MEDIA_TYPES])


@cache
def _bodies(public_url: str | None) -> dict[str, bytes]:
    from hedgerun.reference.page import page  # so that Jinja adds nothing to start-up

    http, socket = openapi(), asyncapi()
    if public_url:  # without `servers`, tools look at the root of the document's host
        url = URL(public_url)
        http["servers"] = [{"url": public_url}]
        socket["servers"] = {
            "public": {
                "protocol": url.scheme.replace("http", "ws"),
                "host": url.host_port_subcomponent,
                "pathname": url.raw_path.rstrip("/"),
            }
        }
    return {
        "/openapi.json": orjson.dumps(http),
        "/asyncapi.json": orjson.dumps(socket),
        "/docs": page(http, socket).encode(),
    }
