from hedgerun.core.game cimport Game, Seat
from hedgerun.core.position cimport Position

cpdef bytes pack_state(Game game)
cpdef bytes pack_events(list events)
cdef tuple _seat_fields(Seat seat)
cdef tuple _position_fields(Position position)
cdef list _event_fields(event)
