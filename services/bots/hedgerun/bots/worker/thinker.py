"""What runs in a thinking process. It imports little, so that one starts quickly."""

import multiprocessing
import os
import signal
import threading

from hedgerun.bots.engine.levels import choose_move
from hedgerun.bots.review import hint as hint
from hedgerun.bots.review import judge as judge
from hedgerun.core.game import Level
from hedgerun.storage.formats.games import unpack_position


def begin(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    os.nice(niceness)
    threading.Thread(target=_exit_with_the_parent, daemon=True).start()


def choose(
    variant: str, position: bytes, level: Level, seconds: float, history: list[bytes]
) -> str:
    earlier = [unpack_position(variant, each) for each in history]
    return choose_move(unpack_position(variant, position), level, seconds=seconds, history=earlier)


def _exit_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
