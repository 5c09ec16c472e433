"""What the net is told about a position: planes of 128 bits, each bit one of its inputs.

Each seat has its own view of the position, in the planes that `layout` lists.
A plane of facts holds up to eight numbers from 0 to 15, with one bit set for each.
"""

from hedgerun.bots.engine import lookups
from hedgerun.bots.engine.codes import (
    FLAT,
    MOST_SEATS,
    NO_MOVE,
    NO_ROUTE,
    SQUARES,
    UPRIGHT,
    WHOLE_ROUTE,
    filled,
)
from hedgerun.bots.engine.evaluation.layout import (
    BEARING,
    FACT_VALUES,
    FACTS,
    FLATS,
    MOST_PLANES,
    OWN_PLANES,
    PAWN,
    RIVAL_PLANES,
    RIVALRY,
    ROUTE,
    STANDING,
    UPRIGHTS,
)
from hedgerun.bots.engine.field import Field

BIT = lookups.BIT
SIGHT = 5  # files and ranks from the mover that a bearing tells apart: 11 by 11 fills a plane


class Features:
    """The planes of the position that was last read."""

    def __init__(self) -> None:
        self.planes = filled(0, MOST_SEATS * MOST_PLANES)
        self.count = 0  # of the planes in use, for each seat
        self.facts = self.noted = 0  # the plane of facts that is being filled, and its next bit
        # By seat: the wall that would close a loop and send it the longest way round, and how
        # many steps that would add.
        self.trap = filled(NO_MOVE, MOST_SEATS)
        self.detour = filled(0, MOST_SEATS)
        self.expert = -1  # among several pawns: the seat that is known to play well, if any
        self.forbidden = 0  # walls across the last seat's route that would shut it in

    def read(self, field: Field) -> None:
        """The views of seats that are out are left as they were."""
        self.count = OWN_PLANES + (field.players - 1) * RIVAL_PLANES
        walls = field.walls_in_hand()
        for seat in range(field.players):
            if field.pawn[seat] >= 0:
                self.read_route(field, seat, walls > field.stock[seat])
        for seat in range(field.players):
            if field.pawn[seat] >= 0:
                for later in range(field.players - 1):
                    first = MOST_PLANES * seat + OWN_PLANES + RIVAL_PLANES * later
                    self.read_rivalry(field, seat, (seat + later + 1) % field.players, first)
                if field.players > 2:
                    self.read_standing(field, seat)

    def inputs(self, field: Field, seat: int) -> list[int]:
        """The numbers of the bits that are set in a seat's view, for training."""
        found = []
        for plane in range(self.count if field.pawn[seat] >= 0 else 0):
            squares = self.planes[MOST_PLANES * seat + plane]
            while squares:
                found.append(SQUARES * plane + field.lowest(squares))
                squares &= squares - 1
        return found

    def read_route(self, field: Field, seat: int, threatened: bool) -> None:
        steps = field.distance(seat)
        field.trace(seat, WHOLE_ROUTE, True)
        first = MOST_PLANES * seat
        self.planes[first + FLATS], self.planes[first + UPRIGHTS] = field.flats, field.uprights
        self.planes[first + PAWN] = BIT[field.pawn[seat]]
        self.planes[first + ROUTE] = field.route
        self.trap[seat], self.detour[seat] = NO_MOVE, 0
        self.forbidden = exposure = 0
        if threatened:
            # A wall closes a loop only if it has fewer than two loose junctions.
            loose = field.loose
            flat = loose & (loose << 1 | loose >> 1) | loose << 1 & loose >> 1
            upright = loose & (loose << 11 | loose >> 11) | loose << 11 & loose >> 11
            self.seek_trap(field, seat, field.flat_across & ~flat, FLAT)
            self.seek_trap(field, seat, field.upright_across & ~upright, UPRIGHT)
            exposure = field.count(field.flat_across) + field.count(field.upright_across)
        self.facts = self.noted = 0
        self.note(steps)
        self.note(steps - FACT_VALUES + 1)
        self.note(field.stock[seat])
        self.note(self.detour[seat])
        self.note(exposure - self.forbidden + 1 >> 1)
        self.note(self.forbidden)
        self.note(field.count(field.route) - steps)
        self.note(self.steps_to_trap(field, seat))
        self.planes[first + FACTS] = self.facts

    def seek_trap(self, field: Field, seat: int, squares: int, lie: int) -> None:
        while squares:
            wall = lie + field.lowest(squares)
            squares &= squares - 1
            steps = field.distance_with(seat, wall)
            if steps == NO_ROUTE:
                self.forbidden += 1
            elif steps - field.distance(seat) > self.detour[seat]:
                self.trap[seat], self.detour[seat] = wall, steps - field.distance(seat)

    def steps_to_trap(self, field: Field, seat: int) -> int:
        """About how long the pawn needs to get past its trap. With no trap, 0."""
        wall = self.trap[seat]
        if wall == NO_MOVE:
            return 0
        corner = BIT[wall - (FLAT if wall < UPRIGHT else UPRIGHT)]
        corner |= corner << 1
        beside = (corner | corner << 11) & field.route
        steps = field.distance(seat)
        left = steps - 1
        while left and field.ring(seat, left - 1) & beside:
            left -= 1
        return steps - left

    def read_rivalry(self, field: Field, seat: int, rival: int, first: int) -> None:
        self.planes[first + BEARING] = self.planes[first + RIVALRY] = 0
        if field.pawn[rival] < 0:
            return
        gap = self.lead(field, seat, rival)
        files = field.pawn[rival] % 11 - field.pawn[seat] % 11
        ranks = field.pawn[rival] // 11 - field.pawn[seat] // 11
        if abs(files) <= SIGHT and abs(ranks) <= SIGHT:
            self.planes[first + BEARING] = BIT[11 * (ranks + SIGHT) + files + SIGHT]
        level = FACT_VALUES >> 1
        self.facts = self.noted = 0
        self.note(field.steps[rival])
        self.note(field.stock[rival])
        self.note(self.detour[rival])
        self.note(gap + 1)
        self.note(-gap)
        self.note(level + gap + self.detour[rival] - self.detour[seat])
        self.note(level + field.stock[rival] - field.stock[seat])
        self.note(abs(files) + abs(ranks))  # odd or even decides who gets to jump
        self.planes[first + RIVALRY] = self.facts

    def read_standing(self, field: Field, seat: int) -> None:
        least = least_trapped = NO_ROUTE
        ahead = walls_ahead = walls_behind = 0
        for rival in range(field.players):
            if rival != seat and field.pawn[rival] >= 0:
                lead = self.lead(field, seat, rival)
                least = min(least, lead)
                least_trapped = min(least_trapped, lead + self.detour[rival] - self.detour[seat])
                if lead < 0:
                    ahead += 1
                    walls_ahead += field.stock[rival]
                else:
                    walls_behind += field.stock[rival]
        self.facts = self.noted = 0
        self.note(least + 1)
        self.note(-least)
        self.note((FACT_VALUES >> 1) + least_trapped)
        self.note(ahead)
        self.note(walls_ahead)
        self.note(walls_behind)
        expert_waits = self.expert - seat + (field.players if self.expert < seat else 0)
        self.note(0 if self.expert < 0 else 1 + expert_waits)
        self.note(field.can_win(seat))
        self.planes[MOST_PLANES * seat + STANDING] = self.facts

    def lead(self, field: Field, seat: int, rival: int) -> int:
        """The steps that a seat could lose and still arrive before a rival, if both only walked."""
        seat_waits = seat + (field.players if seat < field.turn else 0)
        rival_waits = rival + (field.players if rival < field.turn else 0)
        return field.steps[rival] - field.steps[seat] - (rival_waits < seat_waits)

    def note(self, fact: int) -> None:
        self.facts |= BIT[self.noted + max(0, min(fact, FACT_VALUES - 1))]
        self.noted += FACT_VALUES
