"""Benchmarks of the whole server."""
