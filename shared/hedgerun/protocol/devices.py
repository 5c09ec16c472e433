"""What clients send and get to use one player on several devices."""

from pydantic import Field

from hedgerun.protocol.models import Body, View
from hedgerun.protocol.players import NewPlayer


class TokenRequest(Body):
    code: str = Field(
        repr=False,
        max_length=500,
        description="A link's code or a recovery code, in any case and spacing. Or the whole link.",
    )


class Link(View):
    code: str = Field(repr=False)
    url: str = Field(repr=False, description="Opening it spends nothing: its page asks first.")
    qr_code: str = Field(repr=False, description="The URL as an SVG picture, in a `data:` URI.")
    expires_in_ms: int


class RecoveryCode(View):
    code: str = Field(repr=False, description="Shown once. The server keeps only its hash.")


class DeviceView(View):
    id: str
    label: str = Field(description="Such as `Firefox on Android`.")
    last_seen: str | None = Field(
        description="In UTC, as RFC 3339 writes it, and up to an hour behind. Null if not known."
    )
    current: bool = Field(description="Whether this request's token is this device's.")


class DeviceList(View):
    devices: list[DeviceView]
    has_recovery_code: bool


class Renewal(View):
    player: NewPlayer | None = Field(description="Null if the browser sent no cookie.")
