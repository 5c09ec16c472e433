cimport cython


@cython.final
cdef class Lock:
    cdef readonly bint is_locked
    cdef dict _waiting

    cpdef take(self)
    cpdef release(self)
