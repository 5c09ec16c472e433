cdef dict _shallow_object(value)
cdef bint _is_flat(dict fields) except -1
