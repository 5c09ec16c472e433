"""The lines that `hedgerun connect` prints."""

import time
from contextlib import suppress


def report(line: str) -> None:
    """Other players' names are in it, so nothing in it may act on the terminal."""
    shown = "".join(one if one.isprintable() else "?" for one in line)
    with suppress(OSError):  # a closed pipe or a full disk must not lose a game
        print(time.strftime("%H:%M:%S"), shown, flush=True)
