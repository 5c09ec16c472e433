"""Redis streams: entries that one process handles, and entries that every process reads."""
