"""An outside engine's command, as it is typed after `--engine`."""

import argparse
import os
import shlex
import shutil

from hedgerun.core.refusal import quoted


def engine_command(line: str) -> list[str]:
    try:
        command = [os.path.expanduser(word) for word in shlex.split(line)]  # noqa: PTH111
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(line)} has a quote that never closes") from None
    program = command[0] if command else ""
    if shutil.which(program) is None:
        raise argparse.ArgumentTypeError(f"there is no program {quoted(program)} to run")
    return command
