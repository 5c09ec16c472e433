"""How a new game begins: who sits where, who starts, and under which clocks."""

import random
from dataclasses import replace

from hedgerun.core.game import STAND_IN, Entrant, Setup
from hedgerun.core.terms import terms_for
from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.errors import name_locked
from hedgerun.protocol.games import NewGame
from hedgerun.settings import Settings
from hedgerun.storage.formats.players import Player
from hedgerun.storage.formats.tickets_and_rooms import GameOptions, Seating
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live.lobby.seatings import Seatings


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
        people: list[Entrant | None]
        if request.mode == "computer":
            people = [*[None] * (request.seat or 0), player.entrant]
        else:
            names = dict(enumerate(request.names or ()))
            if player.name_locked and set(names.values()) - {player.name, "", None}:
                raise name_locked()
            people = [
                replace(player.entrant, name=names.get(seat) or colour.title())
                for seat, colour in enumerate(variant.colours)
            ]
        clocks = self._settings.clocks(variant, request, by_default=variant.policy.clocked_offline)
        options = GameOptions(level=request.level or STAND_IN, clocks=clocks)
        seating = Seating.of(game_id, variant.id, request.mode, people, options, starter=starter)
        return self._of(seating, now_ms)

    def _of(self, seating: Seating, now_ms: int) -> Setup:
        variant, options, starter = VARIANTS[seating.variant], seating.options, seating.starter
        if starter is None:
            starter = random.randrange(variant.players) if variant.policy.random_starter else 0
        timing = self._settings.timing(variant, clocked=True)
        if options.clocks:
            timing = replace(timing, **options.clocks._asdict())
        terms = terms_for(
            seating.origin,
            len({entrant.player for entrant in seating.entrants if entrant.player}),
            timing.turn_ms,
            timing.bank_ms,
            timing.increment_ms,
            rated=seating.rated,
            listed=options.listed,
            hints=options.hints,
        )
        terms = replace(terms, tournament=seating.tournament, no_show_ms=seating.no_show_ms)
        return Setup(
            id=seating.game,
            variant=variant,
            terms=replace(terms, speed=seating.speed) if seating.speed else terms,
            starter=starter,
            entrants=seating.entrants,
            timing=timing,
            started_ms=now_ms,
            level=options.level,
            listed=options.listed,
            host=seating.host,
        )
