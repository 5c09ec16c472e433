"""How a new game begins: who sits where, who starts, and under which clocks."""

import random
from dataclasses import replace

from hedgerun.core.game import STAND_IN, Entrant, Setup
from hedgerun.core.names import filled_with_computers
from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.games import NewGame
from hedgerun.settings import Settings
from hedgerun.storage.formats.tickets_and_rooms import GameOptions, Seating
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live.lobby.seatings import Seatings
from hedgerun.storage.players import Player


class Setups:
    def __init__(self, seatings: Seatings, settings: Settings) -> None:
        self._seatings, self._settings = seatings, settings

    def new_game_id(self) -> str:
        return new_game_id(self._settings.partitions)

    async def seated(self, game_id: str, now_ms: int) -> Setup | None:
        """The game of a table that the matchmaker has filled, if there is one."""
        seating = await self._seatings.read(game_id)
        return self._of(seating, now_ms) if seating else None

    def requested(
        self, game_id: str, player: Player, request: NewGame, starter: int | None, now_ms: int
    ) -> Setup:
        """A game against computers or on one device, which needs no matchmaker."""
        variant = VARIANTS[request.variant]
        if request.mode == "computer":
            people = [Entrant(player.name, player.id, program=player.program)]
            level = request.level or STAND_IN
            person, *others = filled_with_computers(random.sample, people, variant.players, level)
            seat = request.seat or 0
            entrants = (*others[:seat], person, *others[seat:])
        else:
            names = dict(enumerate(request.names or ()))
            entrants = tuple(
                Entrant(names.get(seat) or colour.title(), player.id, program=player.program)
                for seat, colour in enumerate(variant.colours)
            )
        clocks = self._settings.clocks(variant, request, by_default=variant.policy.clocked_offline)
        seating = Seating(
            game=game_id,
            variant=variant.id,
            mode=request.mode,
            entrants=entrants,
            starter=starter,
            options=GameOptions(clocks=clocks),
        )
        return self._of(seating, now_ms)

    def _of(self, seating: Seating, now_ms: int) -> Setup:
        variant, options, starter = VARIANTS[seating.variant], seating.options, seating.starter
        if starter is None:
            starter = random.randrange(variant.players) if variant.policy.random_starter else 0
        timing = self._settings.timing(variant, clocked=True)
        return Setup(
            id=seating.game,
            variant=variant,
            mode=seating.mode,
            starter=starter,
            entrants=seating.entrants,
            timing=replace(timing, **options.clocks._asdict()) if options.clocks else timing,
            started_ms=now_ms,
            level=options.level,
            listed=options.listed,
        )
