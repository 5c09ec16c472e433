cdef extern from *:
    ctypedef unsigned long long bits "unsigned __int128"


cdef class Wall:
    cdef readonly str name
    cdef readonly int slot
    cdef readonly bits cuts_up, cuts_right
    cdef readonly tuple overlaps
    cdef readonly str crosses
    cdef readonly bits posts


cdef class Board:
    cdef readonly object size, below_top, short_of_right
    cdef readonly tuple names, walls
    cdef readonly dict squares, walls_by_name
    cdef readonly list walls_above, walls_beside
