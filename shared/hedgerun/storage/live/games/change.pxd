cimport cython

from hedgerun.core cimport clocks
from hedgerun.core.clocks cimport Outages
from hedgerun.core.game cimport Game
from hedgerun.storage.formats.games cimport pack_events, pack_state


cdef class Change:
    cdef readonly str game_id
    cdef readonly bytes expected, revision
    cdef readonly object decided_ms, resumed_ms
    cdef readonly bytes setup, state, events
    cdef readonly object deadline_ms
    cdef readonly bytes job, entry


cpdef Change change_between(
    Game before, Game game, list events, bytes expected, decided_ms, Outages outages
)
@cython.locals(change=Change, games=str, logs=str, names=list, fields=list)
cpdef tuple commit_arguments(list changes, keys, life_ms)
cdef bytes _extras(Change change)
cdef bytes _daily_turn(Game before, Game game)
cdef bytes _job(Game before, Game game)
