"""`/v1/admin/…`: for the operator, and for another site's server."""
