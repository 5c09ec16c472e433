"""Web Push: a browser's subscription, and what is pushed to it."""

from typing import Literal

from pydantic import Field

from hedgerun.protocol.models import Body, Open, View


class PushKeys(Body):
    p256dh: str = Field(pattern=r"^[A-Za-z0-9_-]{87}=?$", repr=False)
    auth: str = Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$", repr=False)


class PushSubscription(Body):
    """As a browser's `PushSubscription.toJSON()` gives it."""

    endpoint: str = Field(max_length=2_000, repr=False, description="A public HTTPS address.")
    expiration_time: float | None = Field(None, alias="expirationTime")
    keys: PushKeys


class PushKey(View):
    key: str = Field(description="The `applicationServerKey` to subscribe with, in Base64url.")


class Push(View):
    """The text of a push, as JSON. The browser's service worker words it."""

    kind: Open[Literal["turn", "time_low", "challenge"]]
    player: str = Field(description="Whom it is for.")
    opponents: list[str] = Field(description="Their names.")
    game: str | None = None
    challenge: str | None = None
    tournament: str | None = None
    turn_ms: int | None = None
