"""Puzzles: how one is written, the set that ships with the server, and their tables."""
