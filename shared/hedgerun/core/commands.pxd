cdef class Move:
    cdef readonly object player, ply, move
