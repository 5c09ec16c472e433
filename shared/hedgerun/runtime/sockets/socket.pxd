cimport cython

from hedgerun.runtime.sockets.frames cimport FrameReader
from hedgerun.runtime.sockets.outbox cimport Flusher, Outbox

cdef int _FRAMES_A_TURN


@cython.final
cdef class Socket:
    cdef object __weakref__
    cdef readonly Outbox outbox
    cdef Flusher _flusher
    cdef FrameReader _reader
    cdef object _deadline, _listener, _new_listener, _transport
    cdef int _holds
    cdef bint _binary, _is_closing, _is_lost, _is_paused

    cpdef data_received(self, data)
    cpdef hold(self)
    cpdef release(self)
    cdef _clear_the_deadline(self)
    cdef _deliver_soon(self)
    @cython.locals(frame=tuple, _=int)
    cdef _deliver(self)
    cdef _hear(self, kind, content)
    cdef _wait_for_more(self)
