"""Players: their profiles, devices, moderation and erasure."""
