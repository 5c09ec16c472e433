"""The queue for quick matches."""

from typing import Literal

from pydantic import Field

from hedgerun.core.variants import DEFAULT_VARIANT
from hedgerun.protocol.fields import VariantId
from hedgerun.protocol.models import Body, Open, View


class QueueRequest(Body):
    variant: VariantId = DEFAULT_VARIANT


class TicketView(View):
    status: Open[Literal["idle", "waiting", "matched"]]
    variant: str | None = None
    game: str | None = None
    cause: str | None = Field(
        None, description="`already_playing` when queueing found you in a live quick match."
    )
