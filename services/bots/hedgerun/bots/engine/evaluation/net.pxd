cimport cython

from hedgerun.bots.engine.evaluation.features cimport Features
from hedgerun.bots.engine.field cimport Field, bits

cdef int SQUARES, MOST_PLANES, UNIT_BITS, UNITS, MOST_LEAD
cdef double[2048] ODDS


@cython.final
cdef class Units:
    cdef const short[::1] weights
    cdef const unsigned short[::1] rows
    cdef short[32] sums
    cdef bits[12] planes

    @cython.locals(plane=int, now=bits, before=bits, came=bits, went=bits)
    cdef void update(self, Features features, Field field, int seat) noexcept
    @cython.locals(unit=Py_ssize_t, total=short)
    cdef void add(self, Py_ssize_t row) noexcept
    @cython.locals(unit=Py_ssize_t, total=short)
    cdef void subtract(self, Py_ssize_t row) noexcept
    @cython.locals(score=int, unit=Py_ssize_t, total=short, active=short)
    cdef int score(self, Py_ssize_t row) noexcept


@cython.final
cdef class Net:
    cdef readonly Features features
    cdef list units
    cdef int first_score_row
    cdef int[4] scores
    cdef readonly double[4] chances

    @cython.locals(units=Units, seat=int, place=int)
    cdef void judge(self, Field field) noexcept
    @cython.locals(lead=int)
    cpdef int lead(self, Field field) noexcept
    @cython.locals(seat=int, top=int, total=double, stands=bint)
    cpdef void weigh(self, Field field) noexcept
    cpdef double chance_after(self, Field field, int move) except -1
