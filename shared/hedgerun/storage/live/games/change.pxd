cimport cython

from hedgerun.core cimport clocks
from hedgerun.core.game cimport Game
from hedgerun.storage.formats.games cimport pack_events, pack_state


cdef class Change:
    cdef readonly str game_id
    cdef readonly bytes expected, revision
    cdef readonly object decided_ms, resumed_ms
    cdef readonly bytes setup, state, events
    cdef readonly object deadline_ms
    cdef readonly bytes job, entry


@cython.locals(change=Change)
cpdef tuple pack_changes(list changes)
cdef tuple _head_of(Change change)
cdef bytes _daily_turn(Game before, Game game)
cdef bytes _job(Game before, Game game)
