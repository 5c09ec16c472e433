cimport cython

cdef int _FIRST_CONTROL, _FINAL, _RESERVED, _OPCODE, _MASKED, _SIZE, _LONGEST_SHORT, _MASK_BYTES


@cython.final
cdef class FrameReader:
    cdef readonly bytearray unread
    cdef bytearray _fragments
    cdef Py_ssize_t _most_kept, _most_read, _begun_bytes, _bytes_to_skip
    cdef readonly int begun
    cdef bint _skips_the_last_frame, _has_given_up

    cpdef feed(self, data)
    @cython.locals(
        unread=bytearray, payload=bytearray, first=int,
        size=Py_ssize_t, mask_at=Py_ssize_t, start=Py_ssize_t, index=Py_ssize_t,
    )
    cpdef tuple read(self)
    @cython.locals(kind=int, is_in_order=bint, is_short_and_whole=bint)
    cdef _check_head(self, int first, int second)
    @cython.locals(kind=int)
    cdef tuple _take(self, int first, bytearray payload)
    cdef _start_skipping(self, int first, Py_ssize_t head_bytes, Py_ssize_t size)
    @cython.locals(size=Py_ssize_t)
    cdef tuple _skip(self)
    cdef bytearray _end_message(self)


cpdef bytes framed(int kind, bytes payload)
cdef str _text(bytearray payload)
