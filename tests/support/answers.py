"""A gateway on loopback that loses answers after the server has acted."""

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
        headers = {name: request.headers[name] for name in _PASSED_ON if name in request.headers}
        url, data = server_url + request.path_qs, await request.read()
        async with http.request(request.method, url, data=data, headers=headers) as answer:
            body = await answer.read()
        if request.method == "POST" and request.path not in seen:
            seen.add(request.path)
            lost.append(json.loads(body))
            return web.Response(status=502)
        return web.Response(status=answer.status, body=body, content_type=answer.content_type)

    async with RawTestServer(relay) as gateway:
        yield str(gateway.make_url("")), lost
