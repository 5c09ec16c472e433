"""The cookie with which a browser gets a new token for its device."""

from aiohttp import web

from hedgerun.runtime.http.callers import Callers
from hedgerun.storage import credentials
from hedgerun.storage.player_cache import PlayerCache

# Cookies ignore ports, so each server adds its own id. Browsers may still hold the bare name.
_BARE_NAME = "hedgerun_device"
_SECONDS = 400 * 86_400  # the most that browsers allow


class DeviceCookie:
    def __init__(self, server_id: str, players: PlayerCache, callers: Callers) -> None:
        self._players, self._callers = players, callers
        self._name, self._path = f"{_BARE_NAME}_{server_id}", f"{callers.base_path}/v1/tokens"

    async def read(self, request: web.Request) -> str:
        return request.cookies.get(self._name) or await self._own_bare_one(request)

    async def give(self, request: web.Request, value: str) -> web.Response:
        response = await self._without_the_bare_one(request)
        response.set_cookie(
            self._name,
            value,
            max_age=_SECONDS,
            path=self._path,
            secure=self._callers.base_url(request).startswith("https:"),
            httponly=True,
            samesite="Strict",
        )
        return response

    async def take(self, request: web.Request) -> web.Response:
        response = await self._without_the_bare_one(request)
        response.del_cookie(self._name, path=self._path)
        return response

    async def _without_the_bare_one(self, request: web.Request) -> web.Response:
        response = web.Response(status=204)
        if await self._own_bare_one(request):
            response.del_cookie(_BARE_NAME, path=self._path)
        return response

    async def _own_bare_one(self, request: web.Request) -> str:
        """One whose player is unknown here is another server's, and is left alone."""
        player = credentials.player_in(value := request.cookies.get(_BARE_NAME, ""))
        return value if player and await self._players.find(player) else ""
