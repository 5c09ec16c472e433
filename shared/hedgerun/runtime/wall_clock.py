"""This machine's own time. Games and the lobby go by the store's: see redis/clock.py."""

import time


def wall_ms() -> int:
    return round(time.time() * 1000)
