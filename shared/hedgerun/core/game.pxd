from hedgerun.core.position cimport Position, Result


# `Entrant` stays a Python class, because pydantic cannot fill in a C one.

cdef class Timing:
    cdef readonly object turn_ms, bank_ms, grace_ms, bot_pace_ms, increment_ms


cdef class Setup:
    cdef readonly str id
    cdef readonly object variant
    cdef readonly object terms
    cdef readonly object starter
    cdef readonly tuple entrants
    cdef readonly Timing timing
    cdef readonly object started_ms, level, listed, start_ply, takebacks, host

    cpdef list seats_of(self, player)


cdef class Seat:
    cdef readonly str state, bot
    cdef readonly object timeouts, has_moved, has_left, had_a_hint, stays


cdef class Game:
    cdef readonly Setup setup
    cdef readonly Position position
    cdef readonly tuple seats, banks_ms
    cdef readonly object turn_started_ms, seq
    cdef readonly Result result
    cdef readonly object outages_ms, draw_offers
