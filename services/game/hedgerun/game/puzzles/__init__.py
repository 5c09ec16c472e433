"""Serving puzzles, and judging attempts at them. The computers find and prove them."""
