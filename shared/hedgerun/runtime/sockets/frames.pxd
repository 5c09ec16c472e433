cimport cython

cdef int _FINAL, _RESERVED, _OPCODE, _MASKED, _SIZE, _LONGEST_SHORT, _MASK_BYTES


@cython.final
cdef class FrameReader:
    cdef readonly bytearray unread
    cdef bytearray _fragments
    cdef Py_ssize_t _longest_message
    cdef int _begun
    cdef bint _has_given_up

    cpdef feed(self, bytes data)
    @cython.locals(
        unread=bytearray, payload=bytearray, first=int,
        size=Py_ssize_t, mask_at=Py_ssize_t, start=Py_ssize_t, index=Py_ssize_t,
    )
    cpdef tuple read(self)
    @cython.locals(kind=int, is_in_order=bint, is_short_and_whole=bint)
    cdef _check_head(self, int first, int second)
    @cython.locals(kind=int)
    cdef tuple _take(self, int first, bytearray payload)


cpdef bytes framed(int kind, bytes payload)
cdef str _text(bytearray payload)
