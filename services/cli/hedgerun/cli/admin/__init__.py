"""`hedgerun admin`: the operator's routes, from a terminal."""

import argparse
import os
import sys

from hedgerun.cli.admin.arguments import add_arguments

__all__ = ["add_arguments", "run"]


def run(args: argparse.Namespace) -> int:
    import asyncio

    from hedgerun.cli.admin.commands import carry_out
    from hedgerun.client import ApiError, ProtocolError
    from hedgerun.runtime.errors import StartupError

    try:
        asyncio.run(carry_out(args))
        sys.stdout.flush()
    except BrokenPipeError:  # as with `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (StartupError, ApiError, ProtocolError, ConnectionError) as fault:
        print(f"hedgerun: {fault}", file=sys.stderr)
        return 1
    return 0
