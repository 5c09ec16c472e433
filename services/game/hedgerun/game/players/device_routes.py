"""`/v1/players/me/devices`, its links and recovery code, and `/v1/tokens…`"""

import asyncio

import segno
from aiohttp import hdrs, web

from hedgerun.game.players.cookie import DeviceCookie
from hedgerun.game.players.views import device_views
from hedgerun.protocol import limits
from hedgerun.protocol.devices import (
    CodeOwner,
    DeviceList,
    Link,
    RecoveryCode,
    RecoveryRequest,
    RemovalQuery,
    Renewal,
    TokenRequest,
)
from hedgerun.protocol.errors import banned, unknown_player
from hedgerun.protocol.players import NewPlayer
from hedgerun.runtime.http.callers import Callers
from hedgerun.runtime.http.routing import route
from hedgerun.storage.database.devices import LINK_MS, Devices
from hedgerun.storage.formats.players import Player
from hedgerun.storage.player_cache import PlayerCache


class DeviceRoutes:
    def __init__(
        self, devices: Devices, players: PlayerCache, cookie: DeviceCookie, callers: Callers
    ) -> None:
        self._devices, self._players, self._callers = devices, players, callers
        self._cookie = cookie

    @route("GET", "/v1/players/me/devices", cost=20)
    async def read_devices(self, player: Player) -> DeviceList:
        """List the browsers and programs that can act as you."""
        now, revision = await self._devices.read(player)
        views = await asyncio.to_thread(device_views, now.devices, player.device)
        return DeviceList(devices=views, has_recovery_code=now.has_recovery_code, revision=revision)

    @route(
        "DELETE",
        "/v1/players/me/devices/{device_id}",
        status=204,
        errors=("unknown_device", "changed"),
    )
    async def remove_device(self, device_id: str, player: Player, query: RemovalQuery) -> None:
        """Remove a device. Its token stops working, its sockets close, and unused links end."""
        await self._devices.remove(player, device_id, query.revision)

    @route("POST", "/v1/players/me/links", status=201, rate=limits.NEW_CODES, cost=20)
    async def create_link(self, request: web.Request, player: Player) -> Link:
        """Make a link for another device. It works once, within 10 minutes."""
        base_url = self._callers.base_url(request)
        code = await self._devices.new_link(player)
        url = f"{base_url}/link#{code}"  # no browser sends a fragment to a server, or in a Referer
        picture = segno.make_qr(url, error="m").svg_data_uri(scale=8, light="white", omitsize=True)
        return Link(code=code, url=url, qr_code=picture, expires_in_ms=LINK_MS)

    @route(
        "POST", "/v1/players/me/recovery", status=201, errors=("changed",), rate=limits.NEW_CODES
    )
    async def create_recovery_code(self, player: Player, body: RecoveryRequest) -> RecoveryCode:
        """Make a code to write down. It works many times, and replaces the last one."""
        return RecoveryCode(code=await self._devices.new_recovery_code(player, body.revision))

    @route("POST", "/v1/tokens", status=201, errors=("unauthorized",), rate=limits.NEW_TOKENS)
    async def create_token(self, request: web.Request, body: TokenRequest) -> NewPlayer:
        """Become the player whose link or recovery code this is, as one more device."""
        player, token = await self._devices.add(body.code, request.headers.get(hdrs.USER_AGENT, ""))
        return NewPlayer(id=player.id, name=player.name, token=token)

    @route(
        "POST",
        "/v1/tokens/check",
        errors=("unauthorized", "unknown_player"),
        rate=limits.NEW_TOKENS,
    )
    async def check_code(self, body: TokenRequest) -> CodeOwner:
        """Find whose link or recovery code this is, without using it."""
        if (player := await self._players.find(await self._devices.owner(body.code))) is None:
            raise unknown_player()
        if player.banned:
            raise banned()
        return CodeOwner(id=player.id, name=player.name)

    @route("POST", "/v1/tokens/cookie", status=204)
    async def set_cookie(self, request: web.Request, player: Player) -> web.Response:
        """Give this browser an HttpOnly cookie. Its only use is `/v1/tokens/renewal`."""
        held, agent = await self._cookie.read(request), request.headers.get(hdrs.USER_AGENT, "")
        return await self._cookie.give(request, await self._devices.cookie(player, held, agent))

    @route("DELETE", "/v1/tokens/cookie", status=204)
    async def drop_cookie(self, request: web.Request) -> web.Response:
        """Take the cookie from this browser, whose scripts cannot. No device is removed."""
        return await self._cookie.take(request)

    @route("POST", "/v1/tokens/renewal", errors=("unauthorized",))
    async def renew_token(self, request: web.Request) -> Renewal:
        """Get a new token for the device whose cookie this browser has."""
        if not (cookie := await self._cookie.read(request)):
            return Renewal(player=None)
        player, token = await self._devices.renew(cookie)
        return Renewal(player=NewPlayer(id=player.id, name=player.name, token=token))
