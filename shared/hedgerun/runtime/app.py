"""The HTTP application that every process has: errors, CORS, health and metrics."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from prometheus_client.aiohttp import make_aiohttp_handler

from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.limits import BODY_BYTES
from hedgerun.runtime import keys
from hedgerun.runtime.context import Context
from hedgerun.runtime.refusals import refusal_for

_PREFLIGHT = {
    hdrs.ACCESS_CONTROL_ALLOW_METHODS: "GET, POST, PATCH, DELETE",
    hdrs.ACCESS_CONTROL_ALLOW_HEADERS: "Authorization, Content-Type",
    hdrs.ACCESS_CONTROL_MAX_AGE: "7200",
}


def new_app(context: Context) -> web.Application:
    @web.middleware
    async def answer_in_the_apis_terms(
        request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        origin = request.headers.get(hdrs.ORIGIN)
        is_listed = origin is not None and context.callers.is_listed(origin)
        try:
            if is_listed and request.method == hdrs.METH_OPTIONS:
                response: web.StreamResponse = web.Response(status=204, headers=_PREFLIGHT)
            else:
                response = await handler(request)
        except web.HTTPRedirection:
            raise
        except Exception as fault:
            response = _problem(refusal_for(fault, context.metrics))
            if isinstance(fault, web.HTTPMethodNotAllowed):
                response.headers[hdrs.ALLOW] = fault.headers[hdrs.ALLOW]
        if origin and is_listed and not response.prepared:
            response.headers[hdrs.ACCESS_CONTROL_ALLOW_ORIGIN] = origin
            response.headers[hdrs.ACCESS_CONTROL_EXPOSE_HEADERS] = hdrs.RETRY_AFTER
            response.headers.add(hdrs.VARY, hdrs.ORIGIN)
        return response

    async def alive(_: web.Request) -> web.Response:
        return web.json_response({"status": "alive"})

    async def ready(_: web.Request) -> web.Response:
        await context.store.call("EXISTS", keys.PARTITIONS)  # unlike PING, it fails while loading
        return web.json_response({"status": "ready"})

    app = web.Application(middlewares=[answer_in_the_apis_terms], client_max_size=BODY_BYTES + 1)
    app.router.add_get("/healthz", alive)
    app.router.add_get("/readyz", ready)
    app.router.add_get("/metrics", make_aiohttp_handler(context.registry))
    return app


def _problem(refusal: ApiError) -> web.Response:
    problem = refusal.problem()
    response = web.Response(
        status=problem.status,
        body=problem.model_dump_json(exclude_none=True).encode(),
        content_type="application/problem+json",
    )
    if refusal.retry_after:
        response.headers[hdrs.RETRY_AFTER] = str(refusal.retry_after)
    if refusal.code == "unauthorized":
        response.headers[hdrs.WWW_AUTHENTICATE] = "Bearer"
    return response
