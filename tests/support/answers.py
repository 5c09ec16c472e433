"""Gateways on loopback that lose an answer after the server has acted, or hold a request back."""

import json
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import RawTestServer

_PASSED_ON = ("Authorization", "Content-Type", "Idempotency-Key")


@asynccontextmanager
async def losing_first_answers(http, server_url):
    """Gives its URL, and the answers that it has lost: that to the first POST to each path."""
    lost, seen = [], set()

    async def relay(request):
        answer = await (await _sender(http, server_url, request))()
        if request.method == "POST" and request.path not in seen:
            seen.add(request.path)
            lost.append(json.loads(answer.body))
            return web.Response(status=502)
        return answer

    async with RawTestServer(relay) as gateway:
        yield str(gateway.make_url("")), lost


@asynccontextmanager
async def delivering_late(http, server_url, path):
    """Gives its URL. The first request to `path` gets a 502, and reaches the server at the end."""
    held = []

    async def relay(request):
        send = await _sender(http, server_url, request)
        if request.path == path and not held:
            held.append(send)
            return web.Response(status=502)
        return await send()

    async with RawTestServer(relay) as gateway:
        yield str(gateway.make_url(""))
    await held[0]()


async def _sender(http, server_url, request):
    headers = {name: request.headers[name] for name in _PASSED_ON if name in request.headers}
    url, data = server_url + request.path_qs, await request.read()

    async def send():
        async with http.request(request.method, url, data=data, headers=headers) as answer:
            body = await answer.read()
        return web.Response(status=answer.status, body=body, content_type=answer.content_type)

    return send
