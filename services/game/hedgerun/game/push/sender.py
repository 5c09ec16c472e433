"""Sending a push to each of a player's devices. One that fails is not sent again."""

import asyncio
from hashlib import sha256

import aiohttp
import structlog
from prometheus_client import CollectorRegistry, Counter
from yarl import URL

from hedgerun.game.push.addresses import CheckedResolver, PublicHttps
from hedgerun.game.push.sealing import Sealer, new_key
from hedgerun.protocol.push import Push
from hedgerun.runtime.process.metrics import start_at_zero
from hedgerun.storage.database.push import PushSubscriptions, Subscription

PATIENCE_SECONDS = 10
_KEPT_SECONDS = 24 * 3_600  # by the push service, for a device that is off
_GONE = (404, 410)

log = structlog.get_logger()


class Sender:
    def __init__(
        self, subscriptions: PushSubscriptions, contact: str, registry: CollectorRegistry
    ) -> None:
        self._subscriptions, self._contact = subscriptions, contact
        self.address_check = PublicHttps()
        self._sealer: Sealer | None = None
        self._outcomes = Counter(
            "hedgerun_pushes", "Pushes, by what became of them.", ["outcome"], registry=registry
        )
        start_at_zero(self._outcomes, ("sent", "gone", "failed"))

    async def sealer(self) -> Sealer:
        if self._sealer is None:
            self._sealer = Sealer(await self._subscriptions.signing_key(new_key), self._contact)
        return self._sealer

    async def send(self, push: Push) -> None:
        if not (subscriptions := await self._subscriptions.of(push.player)):
            return
        sealer = await self.sealer()
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(resolver=CheckedResolver(self.address_check)),
            timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS),
        ) as session:
            await asyncio.gather(*(self._send(session, sealer, push, one) for one in subscriptions))

    async def _send(
        self, session: aiohttp.ClientSession, sealer: Sealer, push: Push, to: Subscription
    ) -> None:
        body, headers = await asyncio.to_thread(sealer.seal, push.model_dump_json().encode(), to)
        # A later push of one topic replaces an earlier one that is still waiting.
        topic = sha256(f"{push.game} {push.challenge}".encode()).hexdigest()[:32]
        headers |= {"TTL": str(_KEPT_SECONDS), "Topic": topic}
        url = URL(to.endpoint, encoded=True)
        cause: int | str
        try:
            async with session.post(url, data=body, headers=headers, allow_redirects=False) as sent:
                cause = sent.status
        except (aiohttp.ClientError, TimeoutError) as fault:
            cause = type(fault).__name__
        outcome = "sent" if cause in range(200, 300) else "gone" if cause in _GONE else "failed"
        self._outcomes.labels(outcome).inc()
        if outcome == "gone":
            await self._subscriptions.remove(to.device, to.endpoint)
        elif outcome == "failed":
            log.warning(
                "a push failed", host=url.host, cause=cause
            )  # the whole address is a secret
