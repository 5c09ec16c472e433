"""The HTTP application that every process has: its routes, errors, health and metrics."""

import asyncio
from collections.abc import Awaitable, Callable

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from hedgerun.runtime.http import cors
from hedgerun.runtime.http.base_path import BasePath
from hedgerun.runtime.http.callers import Callers, is_forwarded
from hedgerun.runtime.http.costs import Costs
from hedgerun.runtime.http.endpoint import Endpoint, SignIn
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.runtime.http.refusals import problem_response, refusal_for
from hedgerun.runtime.http.routing import routes_of
from hedgerun.runtime.http.server_keys import ServerKeys
from hedgerun.runtime.process.lane import Lane
from hedgerun.runtime.process.metrics import ProcessMetrics

_SCRAPE_SPACING_SECONDS = 0.1  # a scrape takes some 10 ms in one piece, and no rate limits it


class Api:
    def __init__(
        self,
        callers: Callers,
        limiter: Limiter,
        metrics: ProcessMetrics,
        sign_in: SignIn,
        server_keys: ServerKeys,
        check_ready: Callable[[], Awaitable[None]],
    ) -> None:
        self.callers, self.limiter, self.metrics = callers, limiter, metrics
        self.sign_in, self._check_ready = sign_in, check_ready
        self._server_keys = server_keys
        self.lane = Lane()
        self.costs = Costs(limiter, self.lane)
        self.app = web.Application(middlewares=[self._answer_faults])
        cors.allow(self.app, callers.is_listed)
        self.app.router.add_get("/healthz", self._alive)
        self.app.router.add_get("/readyz", self._ready)
        self.app.router.add_get("/metrics", self._scrape)
        self._scraping = asyncio.Lock()
        if callers.base_path:
            # A gateway that hides /metrics knows of no second address for it.
            base_path = BasePath(self.app.router, callers.base_path, private=["/metrics"])
            self.app.router.register_resource(base_path)

    def mount(self, *owners: object) -> None:
        """Serve every `@route` method of these objects."""
        for owner in owners:
            for route in routes_of(type(owner)):
                seconds = self.metrics.requests.labels(route.method, route.path)
                handler = getattr(owner, route.name)
                endpoint = Endpoint(
                    route,
                    handler,
                    self.callers,
                    self.limiter,
                    self.costs,
                    self.sign_in,
                    self._server_keys,
                    seconds,
                )
                # aiohttp's own pattern matches no braces, which another site's ids may have.
                path = route.path.replace("}", ":[^/]+}")
                self.app.router.add_route(route.method, path, endpoint.serve)

    @web.middleware
    async def _answer_faults(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self.callers.warn_of_an_unlisted_proxy(request)
        try:
            return await handler(request)
        except web.HTTPRedirection:
            raise
        except Exception as fault:
            response = problem_response(refusal_for(fault, self.metrics))
            if isinstance(fault, web.HTTPMethodNotAllowed):
                response.headers[hdrs.ALLOW] = fault.headers[hdrs.ALLOW]
            return response

    async def _scrape(self, request: web.Request) -> web.StreamResponse:
        if is_forwarded(request):  # a request through a proxy may be from anyone
            raise web.HTTPNotFound
        await self._scraping.acquire()
        try:
            return await self.metrics.scrape(request)
        finally:
            asyncio.get_running_loop().call_later(_SCRAPE_SPACING_SECONDS, self._scraping.release)

    async def _alive(self, _: web.Request) -> web.Response:
        return web.json_response({"status": "alive"})

    async def _ready(self, _: web.Request) -> web.Response:
        await self._check_ready()
        return web.json_response({"status": "ready"})
