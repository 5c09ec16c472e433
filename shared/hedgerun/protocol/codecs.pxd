cdef dict _shallow_object(value)
