"""`/v1/variants` and `/v1/positions`: the rules, for clients that have none of their own."""

import asyncio

from hedgerun.core.variants import VARIANTS
from hedgerun.game.play import views
from hedgerun.game.positions.replaying import replay_request
from hedgerun.protocol.encodings import Encoding, FileHead
from hedgerun.protocol.errors import ILLEGAL_MOVES
from hedgerun.protocol.positions import BarePosition, PositionRequest, PositionView, Variants
from hedgerun.protocol.records import LastPosition, Positions, RecordView
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.process.lane import Lane
from hedgerun.settings import Settings


class RuleRoutes:
    def __init__(self, settings: Settings, lane: Lane) -> None:
        self._lane = lane
        self._variants = Variants(
            variants=[views.variant_view(variant, settings) for variant in VARIANTS.values()]
        )

    @route("GET", "/v1/variants", compressed=True)
    async def read_variants(self) -> Variants:
        """List the games, with this server's times."""
        return self._variants

    @route("POST", "/v1/positions", errors=ILLEGAL_MOVES, cost=3)
    async def check_position(self, body: PositionRequest) -> LastPosition | Positions:
        """Replay moves or a record, and answer with the last position or with all."""
        replayed, records = await replay_request(self._lane, body)
        line, record = replayed.line, RecordView.of(replayed, body.number)
        if body.all:
            positions = await self._lane.collect(BarePosition.of(line, n) for n in range(len(line)))
            return Positions(positions=positions, record=record, records=records)
        return LastPosition(**dict(PositionView.of(line)), record=record, records=records)

    @route("POST", "/v1/encodings", cost=30)
    async def find_encoding(self, body: FileHead) -> Encoding:
        """Tell which encoding a file of records is in, as `hedgerun replay` does."""
        return await asyncio.to_thread(Encoding.of, body.head)
