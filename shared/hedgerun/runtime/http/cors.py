"""Letting pages on the listed origins read every answer.

aiohttp-cors (0.8) works route by route. It adds no header to the 404 for an unknown path or to a
405, so such a page could not read them, and it refuses a catch-all route.
"""

from collections.abc import Callable

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from hedgerun.protocol.idempotency import IDEMPOTENCY_KEY

_PREFLIGHT = {
    hdrs.ACCESS_CONTROL_ALLOW_METHODS: "GET, POST, PUT, PATCH, DELETE",
    hdrs.ACCESS_CONTROL_ALLOW_HEADERS: f"Authorization, Content-Type, {IDEMPOTENCY_KEY}",
    hdrs.ACCESS_CONTROL_MAX_AGE: "7200",
}


def allow(app: web.Application, is_listed: Callable[[str], bool]) -> None:
    def listed_origin(request: web.Request) -> str | None:
        origin = request.headers.get(hdrs.ORIGIN)
        return origin if origin and is_listed(origin) else None

    @web.middleware
    async def answer_preflights(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.method == hdrs.METH_OPTIONS and listed_origin(request):
            return web.Response(status=204, headers=_PREFLIGHT)
        return await handler(request)

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        if origin := listed_origin(request):
            response.headers[hdrs.ACCESS_CONTROL_ALLOW_ORIGIN] = origin
            response.headers[hdrs.ACCESS_CONTROL_EXPOSE_HEADERS] = hdrs.RETRY_AFTER
            response.headers.add(hdrs.VARY, hdrs.ORIGIN)

    app.middlewares.insert(0, answer_preflights)
    app.on_response_prepare.append(add_headers)  # a streamed answer is sent before it is returned
