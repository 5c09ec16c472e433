cimport cython

from hedgerun.bots.engine.field cimport Field


@cython.locals(after=Field, danger=int, rival=int)
cpdef int danger_after(Field field, int move) except -1
