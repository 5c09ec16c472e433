from hedgerun.core.game cimport Game

cpdef Game after_outage(Game game, resumed_ms)
cpdef turn_limit_ms(Game game)
cpdef tuple banks_left_ms(Game game, now_ms)
cpdef deadline_ms(Game game)
cdef _spent_ms(Game game, now_ms, limit_ms)
