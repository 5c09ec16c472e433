cimport cython

from hedgerun.core cimport clocks
from hedgerun.core.commands cimport Move
from hedgerun.core.game cimport Game, Seat
from hedgerun.core.position cimport with_item

@cython.locals(game=Game)
cdef tuple _with_forced_moves(tuple taken, now_ms)
cdef tuple _move(Game game, Move command, now_ms)
cdef tuple _forced_move(Game game)
@cython.locals(seat=Seat, before=Seat)
cdef tuple _play(Game game, move, by, now_ms, increment_ms=*)
cdef _check_ply(Game game, ply)
cdef list _seats_of(Game game, player)
cdef list _seats_still_held(Game game, player)
