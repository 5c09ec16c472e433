"""Matches with no server: the arena, its test players, and the protocol for outside engines."""
