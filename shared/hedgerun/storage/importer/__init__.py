"""Moving into SQL what releases eb5ba1d and bb4d45a kept in Redis. Nothing else depends on this."""
