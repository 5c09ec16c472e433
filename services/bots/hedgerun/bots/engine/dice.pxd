cimport cython

cdef unsigned long long MODULUS, MULTIPLIER


@cython.final
cdef class Dice:
    cdef unsigned long long state

    cpdef int roll(self, int sides) noexcept
