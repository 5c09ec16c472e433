"""The queue for quick matches."""

import operator
from typing import Literal

from pydantic import Field

from hedgerun.core.variants import DEFAULT_VARIANT
from hedgerun.protocol.fields import VariantId
from hedgerun.protocol.models import Body, Open, View


class QueueRequest(Body):
    variant: VariantId = DEFAULT_VARIANT
    people_only: bool = Field(
        False, description="Wait for people, for up to 30 minutes. No computer fills a seat."
    )


class TicketView(View):
    status: Open[Literal["idle", "waiting", "matched"]]
    variant: str | None = None
    game: str | None = None
    people_only: bool = Field(False, description="Sent only if true.", exclude_if=operator.not_)
    cause: str | None = Field(
        None, description="`already_playing` when queueing found you in a live quick match."
    )
