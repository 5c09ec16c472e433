cimport cython

from hedgerun.runtime.sockets cimport frames


@cython.final
cdef class Outgoing:
    cdef object _message
    cdef bytes _text, _binary

    cpdef bytes frame(self, bint binary)


@cython.final
cdef class Outbox:
    cdef object _send, _transport
    cdef Flusher _flusher
    cdef list _frames
    cdef bint _is_due
    cdef readonly bint binary
    cdef public bint was_too_slow
    cdef public int silent_beats

    cpdef send(self, Outgoing message)
    cpdef send_unhurried(self, Outgoing message)
    @cython.locals(due=list, data=bytes)
    cpdef flush(self)
    cdef _add(self, bytes frame)


@cython.final
cdef class Flusher:
    cdef object _loop, _unhurried
    cdef list _round

    cpdef call_at(self, Outbox outbox)
    cpdef call_unhurried(self, write)
    @cython.locals(outbox=Outbox)
    cpdef _deliver(self)
