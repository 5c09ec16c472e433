"""What clients send and get to use one player on several devices."""

from typing import Annotated

from pydantic import Field

from hedgerun.protocol.models import Body, Query, View
from hedgerun.protocol.players import NewPlayer, PublicProfile
from hedgerun.protocol.puzzles import FirstAttempt

Revision = Annotated[
    str | None,
    Field(max_length=64, description="From the list of devices. Refuse if that has changed."),
]


class RecoveryRequest(Body):
    revision: Revision = None


class RemovalQuery(Query):
    revision: Revision = None


class TokenRequest(Body):
    code: str = Field(
        repr=False,
        max_length=500,
        description="A link's code or a recovery code, in any case and spacing. Or the whole link.",
    )


class CodeOwner(View):
    id: str
    name: str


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
    added_at: str | None = Field(None, description="In UTC. Null if not known.")
    current: bool = Field(description="Whether this request's token is this device's.")


class DeviceList(View):
    devices: list[DeviceView]
    has_recovery_code: bool
    revision: str = Field("", description="Changes with the set of devices and the recovery code.")


class Account(View):
    profile: PublicProfile
    devices: list[DeviceView]
    devices_with_pushes: list[str]
    follows: dict[str, str] = Field(description="Each one's name, by their id.")
    blocks: dict[str, str]
    challenges: list[str] = Field(description="The links of those from you and to you.")
    tournaments: dict[str, str | None] = Field(
        {}, description="By link, your name in each. Null where you are only the organiser."
    )
    puzzles: list[FirstAttempt] = Field([], description="Your first attempt at each.")


class Renewal(View):
    player: NewPlayer | None = Field(description="Null if the browser sent no cookie.")
