"""One process: its start and stop, background tasks, logs, metrics and system limits."""
