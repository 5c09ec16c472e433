from hedgerun.core.game cimport Game


cdef class Outages:
    cdef readonly object counted_from_ms, resumed_ms, total_ms


cpdef Game after_outage(Game game, Outages outages)
cpdef turn_limit_ms(Game game)
cpdef tuple banks_left_ms(Game game, now_ms)
cpdef deadline_ms(Game game)
cdef _spent_ms(Game game, now_ms, limit_ms)
