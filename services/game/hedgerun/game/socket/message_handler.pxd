cimport cython

from hedgerun.core cimport commands
from hedgerun.game.referee.cached_game cimport CachedGame
from hedgerun.game.referee.commits cimport Commits
from hedgerun.runtime.sockets.outbox cimport Outbox
from hedgerun.runtime.sockets.socket cimport Socket


@cython.final
cdef class MessageHandler:
    cdef Socket _socket
    cdef Outbox _outbox
    cdef object _api, _connections, _address, _identity, _player, _watches, _pacing, _hello_timer
    cdef object _phrases
    cdef bint _has_said_hello, _has_tried_hello

    cdef _hear(self, frame)
    @cython.locals(commits=Commits, cached=CachedGame)
    cdef bint _start_a_move(self, dict fields, message_id) except -1
    cdef dict _decode(self, frame)
    cdef _say(self, message)
    cdef _say_ok(self, message_id)


cdef _id_in(dict fields)
cdef bint _is_a_move(dict fields) except -1
