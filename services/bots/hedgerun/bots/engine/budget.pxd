cimport cython

cdef int POSITIONS_IN_A_PLAYOUT


@cython.final
cdef class Budget:
    cdef double began, seconds, playouts
    cdef int positions
    cdef readonly long long spent
    cdef readonly bint over

    cpdef bint take_playout(self) except -1
    cdef bint take_position(self) except -1
    cdef bint is_settled(self, list tries) except -1
    cdef double share_used(self) except -1
