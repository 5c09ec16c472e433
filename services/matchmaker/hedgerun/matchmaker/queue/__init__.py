"""The queue for quick matches."""
