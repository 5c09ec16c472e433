"""Tournaments. `entering`, `pairing`, `planning`, `progress`, `scoring` and `views` are pure."""
