cimport cython

from hedgerun.core cimport clocks
from hedgerun.core.game cimport Game
from hedgerun.runtime.sockets.outbox cimport Outbox, Outgoing


cdef class Watcher:
    cdef readonly Outbox outbox
    cdef readonly str player
    cdef readonly bint prompts


cdef class CachedGame:
    cdef object __weakref__
    cdef readonly Game game
    cdef readonly str id
    cdef readonly bytes revision
    cdef readonly dict watchers
    cdef readonly tuple rating_changes
    cdef readonly object lock
    cdef public object loads, last_load
    cdef object _partition, _connected
    cdef bytes _log
    cdef dict _audience, _seated

    @cython.locals(before=Game)
    cpdef advance(self, Game game, bytes revision, list events, bytes packed)
    cdef Game _running(self)
    @cython.locals(outbox=Outbox, outgoing=Outgoing, is_a_crowd=bint)
    cdef _tell_all(self, message)
    @cython.locals(watcher=Watcher, prompt=Outgoing)
    cdef _prompt(self, watchers)
