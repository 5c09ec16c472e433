"""`/v1/variants` and `/v1/positions`: the rules, for clients that have none of their own."""

from collections.abc import Iterator

from hedgerun.core.position import Position
from hedgerun.core.record import play_in_steps, replay_in_steps
from hedgerun.core.variants import VARIANTS
from hedgerun.game import views
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ILLEGAL_MOVES
from hedgerun.protocol.requests import PositionRequest
from hedgerun.protocol.views import BarePosition, Positions, PositionView, Variants
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.process.lane import Lane
from hedgerun.settings import Settings


class RuleRoutes:
    def __init__(self, settings: Settings, lane: Lane) -> None:
        self._lane = lane
        self._variants = Variants(
            variants=[views.variant_view(variant, settings) for variant in VARIANTS.values()]
        )

    @route("GET", "/v1/variants")
    async def read_variants(self) -> Variants:
        """List the games, with this server's times."""
        return self._variants

    @route("POST", "/v1/positions", errors=ILLEGAL_MOVES, rate=limits.POSITION_CHECKS, cost=3)
    async def check_position(self, body: PositionRequest) -> PositionView | Positions:
        """Replay moves or a record, and answer with the last position or with all."""
        line = list(filter(None, await self._lane.collect(_replaying(body))))
        if body.all:
            positions = (BarePosition.of(line, ply) for ply in range(len(line)))
            return Positions(positions=await self._lane.collect(positions))
        return PositionView.of(line)


def _replaying(body: PositionRequest) -> Iterator[Position | None]:
    if isinstance(body.moves, list) and body.variant:
        return play_in_steps(Position.start(body.variant, body.starter or 0), body.moves)
    text = body.record or str(body.moves or "")
    limits.check_record_length(text)
    return replay_in_steps(text, body.variant, body.starter)
