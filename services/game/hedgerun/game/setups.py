"""How a new game begins: who sits where, who starts, and under which clocks."""

import random

from hedgerun.core.game import STAND_IN, Entrant, Setup
from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.requests import NewGame
from hedgerun.protocol.stored import Seating
from hedgerun.runtime.guests import Player
from hedgerun.runtime.names import filled_with_computers
from hedgerun.runtime.settings import Settings


def new_setup(seating: Seating, settings: Settings, now_ms: int, *, clocked: bool) -> Setup:
    variant = VARIANTS[seating.variant]
    return Setup(
        id=seating.game,
        variant=variant,
        mode=seating.mode,
        starter=random.randrange(variant.players) if variant.policy.random_starter else 0,
        entrants=seating.entrants,
        timing=settings.timing(variant, clocked=clocked),
        started_ms=now_ms,
    )


def requested_setup(
    game_id: str, player: Player, request: NewGame, settings: Settings, now_ms: int
) -> Setup:
    """A game against computers or on one device, which needs no matchmaker."""
    variant = VARIANTS[request.variant]
    if request.mode == "computer":
        people = [Entrant(player.name, player.id)]
        entrants = filled_with_computers(people, variant.players, request.level or STAND_IN)
    else:
        names = dict(enumerate(request.names or ()))
        entrants = tuple(
            Entrant(names.get(seat) or colour.title(), player.id)
            for seat, colour in enumerate(variant.colours)
        )
    seating = Seating(game=game_id, variant=variant.id, mode=request.mode, entrants=entrants)
    clocked = variant.policy.clocked_offline if request.clock is None else request.clock
    return new_setup(seating, settings, now_ms, clocked=clocked)
