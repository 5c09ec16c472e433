cimport cython

from hedgerun.bots.engine.field cimport Field, bits

cdef int FLAT, NO_MOVE, NO_ROUTE, SQUARES, UPRIGHT, WHOLE_ROUTE, SIGHT
cdef int FLATS, UPRIGHTS, PAWN, ROUTE, FACTS, STANDING, BEARING, RIVALRY
cdef int OWN_PLANES, RIVAL_PLANES, MOST_PLANES, FACT_VALUES
cdef bits[128] BIT


@cython.final
cdef class Features:
    cdef bits[48] planes
    cdef bits facts
    cdef int count, noted, forbidden
    cdef public int expert
    cdef readonly int[4] trap, detour

    @cython.locals(walls=int, seat=int, later=int, first=int)
    cpdef void read(self, Field field) noexcept
    @cython.locals(found=list, plane=int, squares=bits)
    cpdef list inputs(self, Field field, int seat)
    @cython.locals(steps=int, first=int, exposure=int, loose=bits, flat=bits, upright=bits)
    cdef void read_route(self, Field field, int seat, bint threatened) noexcept
    @cython.locals(wall=int, steps=int)
    cdef void seek_trap(self, Field field, int seat, bits squares, int lie) noexcept
    @cython.locals(wall=int, corner=bits, beside=bits, steps=int, left=int)
    cdef int steps_to_trap(self, Field field, int seat) noexcept
    @cython.locals(gap=int, files=int, ranks=int, level=int)
    cdef void read_rivalry(self, Field field, int seat, int rival, int first) noexcept
    @cython.locals(
        least=int, least_trapped=int, ahead=int, walls_ahead=int, walls_behind=int, rival=int,
        lead=int, expert_waits=int,
    )
    cdef void read_standing(self, Field field, int seat) noexcept
    @cython.locals(seat_waits=int, rival_waits=int)
    cdef int lead(self, Field field, int seat, int rival) noexcept
    cdef void note(self, int fact) noexcept
