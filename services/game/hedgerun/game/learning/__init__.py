"""Takebacks, hints and analyses."""
