"""A push service on loopback, with the browsers that it delivers to."""

import asyncio
import json
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode

import http_ece
from aiohttp import web
from aiohttp.test_utils import TestServer
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02

from hedgerun.game.push.addresses import PublicHttps
from tests.support.players import PATIENCE_SECONDS


class OnlyLoopback(PublicHttps):
    def allows_url(self, url):
        return url.host in ("127.0.0.1", "localhost")

    def allows_address(self, address):
        return address.is_loopback


class Browser:
    def __init__(self, endpoint):
        self.endpoint, self.answer = endpoint, web.Response(status=201)
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.pushes, self.may_answer = asyncio.Queue(), asyncio.Event()
        self.may_answer.set()

    async def subscribe(self, client):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = [urlsafe_b64encode(one).decode().rstrip("=") for one in (point, self.auth)]
        self.server_key = await client.push_key()
        await client.subscribe(self.endpoint, *keys)
        return self

    async def next(self):
        return await asyncio.wait_for(self.pushes.get(), PATIENCE_SECONDS)

    async def take(self, request):
        authorization = request.headers["Authorization"]
        assert Vapid02.verify(authorization)
        assert authorization.endswith(f"k={self.server_key}")
        claims = json.loads(urlsafe_b64decode(authorization.split(".")[1] + "=="))
        assert self.endpoint.startswith(claims["aud"] + "/")
        text = http_ece.decrypt(await request.read(), private_key=self.key, auth_secret=self.auth)
        self.pushes.put_nowait(json.loads(text))
        await self.may_answer.wait()
        return web.Response(status=self.answer.status, headers=self.answer.headers)


class PushService(TestServer):
    def __init__(self):
        self._browsers = {}
        app = web.Application()
        app.router.add_post("/{name}", self._take)
        super().__init__(app, host="127.0.0.1")

    def browser(self, host="127.0.0.1"):
        name = secrets.token_hex(4)
        return self._browsers.setdefault(name, Browser(f"http://{host}:{self.port}/{name}"))

    async def _take(self, request):
        return await self._browsers[request.match_info["name"]].take(request)
