from hedgerun.core.events cimport Moved

cpdef list numbered_fields(game_id, after, list happened)
cdef dict _fields(game_id, seq, event)
