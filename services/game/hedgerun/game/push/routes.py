"""`/v1/push` and `/v1/players/me/push`"""

from base64 import urlsafe_b64decode

from yarl import URL

from hedgerun.game.push.sealing import is_a_public_key
from hedgerun.game.push.sender import Sender
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.limits import SUBSCRIPTIONS
from hedgerun.protocol.push import PushKey, PushSubscription
from hedgerun.runtime.http.routing import route
from hedgerun.storage.database.push import PushSubscriptions, Subscription
from hedgerun.storage.formats.players import Player


class PushRoutes:
    def __init__(self, subscriptions: PushSubscriptions, sender: Sender) -> None:
        self._subscriptions, self._sender = subscriptions, sender

    @route("GET", "/v1/push")
    async def read_push_key(self) -> PushKey:
        """Read the server's public key, with which a browser subscribes to pushes."""
        return PushKey(key=(await self._sender.sealer()).public_key)

    @route("PUT", "/v1/players/me/push", status=204, rate=SUBSCRIPTIONS)
    async def subscribe(self, player: Player, body: PushSubscription) -> None:
        """Get pushes on this device: for a challenge, and for your turn in a daily game."""
        if not self._may_be_sent_to(body.endpoint):
            raise ApiError("bad_request", "endpoint: That is not a public HTTPS address.")
        p256dh, auth = map(_decoded, (body.keys.p256dh, body.keys.auth))
        if not is_a_public_key(p256dh):
            raise ApiError("bad_request", "keys: p256dh is not a public key on the curve P-256.")
        await self._subscriptions.put(
            player, Subscription(player.device, body.endpoint, p256dh, auth)
        )

    @route("DELETE", "/v1/players/me/push", status=204, rate=SUBSCRIPTIONS)
    async def unsubscribe(self, player: Player, body: PushSubscription | None) -> None:
        """Stop the pushes to this device. Its subscription need not be sent."""
        await self._subscriptions.remove(player.device)

    def _may_be_sent_to(self, endpoint: str) -> bool:
        is_plain = endpoint.isascii() and endpoint.isprintable() and " " not in endpoint
        try:
            return is_plain and self._sender.address_check.allows_url(URL(endpoint, encoded=True))
        except ValueError:
            return False


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text.rstrip("=") + "==")  # a browser leaves the padding out
