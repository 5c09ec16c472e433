from hedgerun.core.position cimport Result


cdef class Moved:
    cdef readonly object ply, seat, move, by, turn, turn_ms, banks_ms


cdef class SeatChanged:
    cdef readonly object seat, state, bot


cdef class Ended:
    cdef readonly Result result
