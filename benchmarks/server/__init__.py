"""Benchmarks of the whole server. benchmarks/README.md has their methods."""
