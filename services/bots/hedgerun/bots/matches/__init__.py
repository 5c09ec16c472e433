"""Matches with no server: the arena, and the test players that the levels are tuned on."""
