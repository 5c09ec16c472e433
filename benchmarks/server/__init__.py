"""Benchmarks of the whole server. docs/performance.md has their method and their figures."""
