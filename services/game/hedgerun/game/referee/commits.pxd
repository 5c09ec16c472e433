cimport cython

from hedgerun.core.game cimport Game
from hedgerun.game.referee.cached_game cimport CachedGame
from hedgerun.storage.live.games.change cimport Change, change_between


@cython.final
cdef class Commits:
    cdef object _partition, _cache, _metrics
    cdef dict _moves_by

    @cython.locals(game=Game, events=list)
    cpdef bint start_move(self, CachedGame cached, command, then) except -1
    cpdef Change change(self, Game before, Game game, list events, bytes expected, now_ms)
    cpdef show(self, CachedGame cached, Game game, list events, Change change)
    cdef finish(self, _Pending move, outcome)


@cython.final
cdef class _Pending:
    cdef Commits commits
    cdef CachedGame cached
    cdef Game game
    cdef list events
    cdef Change change
    cdef object started, then
