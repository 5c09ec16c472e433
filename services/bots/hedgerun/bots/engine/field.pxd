cimport cython

cdef extern from *:
    ctypedef unsigned long long bits "unsigned __int128"

cdef int FLAT, MOST_SEATS, NO_ROUTE, PASS, SQUARES, UPRIGHT
cdef bits[128] BIT
cdef bits[384] CUTS, POSTS
cdef int[67] EXPONENT
cdef bits LOW_HALF
cdef long long[384] WALL_KEYS
cdef long long[512] PAWN_KEYS, STOCK_KEYS
cdef long long[4] TURN_KEYS

cdef bits spread(bits squares, bits up, bits right) noexcept


@cython.final
@cython.no_gc
cdef class Field:
    cdef bits up, right, flat, upright, junctions, loose, flats, uprights, taken
    cdef bits route, flat_across, upright_across
    cdef readonly long long key
    cdef bits[4] goal
    cdef readonly int players, turn, winner
    cdef readonly int[4] pawn, stock
    cdef int[4] steps, lane, known
    cdef Field scratch
    cdef bits[512] rings

    @cython.locals(seat=int)
    cpdef void add_seat(self, int square, int stock, bits goal) noexcept
    @cython.locals(seat=int)
    cdef void become(self, Field other) noexcept
    cpdef Field after(self, int move)
    @cython.locals(seat=int, left=int)
    cpdef void play(self, int move) noexcept
    cdef void take_back(self, int seat, int square) noexcept
    @cython.locals(start=int)
    cdef void put(self, int seat, int square) noexcept
    cdef void give_turn(self, int seat) noexcept
    @cython.locals(seat=int)
    cpdef void build(self, int wall) noexcept
    cpdef int seat_after(self, int seat) noexcept
    @cython.locals(walls=int, seat=int)
    cdef int walls_in_hand(self) noexcept
    @cython.locals(half=cython.ulonglong)
    cdef int lowest(self, bits squares) noexcept
    @cython.locals(found=int)
    cdef int count(self, bits squares) noexcept
    cdef bits bit(self, int square) noexcept
    @cython.locals(start=int, square=int, behind=int, near=bits, found=bits, faced=bits, free=bits)
    cdef bits landings(self, int seat) noexcept
    @cython.locals(landings=bits, steps=int)
    cdef bits best_landings(self, int seat) noexcept
    cpdef bint can_win(self, int seat) noexcept
    @cython.locals(steps=int)
    cpdef bint outruns(self, int seat, int rival) noexcept
    @cython.locals(lane=int)
    cdef bits ring(self, int seat, int steps) noexcept
    @cython.locals(steps=int, reached=bits, wider=bits, up=bits, right=bits)
    cdef int flood(self, int lane, bits until, int most) noexcept
    @cython.locals(lane=int, pawn=bits, steps=int)
    cpdef int distance(self, int seat) noexcept
    @cython.locals(up=bits, right=bits, reached=bits, goal=bits, wider=bits, steps=int)
    cpdef int distance_with(self, int seat, int wall) noexcept
    @cython.locals(loose=bits, seat=int)
    cdef bint leaves_routes(self, int wall) noexcept
    @cython.locals(
        steps=int, left=int, front=bits, ahead=bits, climbs=bits, sidles=bits, route=bits, up=bits,
        right=bits, rings=int,
    )
    cdef void trace(self, int seat, int reach, bint every) noexcept
    @cython.locals(first=int, rival=int)
    cpdef int leader(self) noexcept
