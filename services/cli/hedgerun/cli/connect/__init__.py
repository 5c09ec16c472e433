"""`hedgerun connect`: play an engine on a server, under one lasting account."""

import argparse
import sys

from hedgerun.cli.connect.options import Options, add_arguments

__all__ = ["add_arguments", "run"]


def run(args: argparse.Namespace) -> int:
    import asyncio

    from hedgerun.cli.connect.program import connect
    from hedgerun.cli.connect.thinker import try_out
    from hedgerun.client import ApiError, ProtocolError

    try:
        try_out(args.engine)
        return asyncio.run(connect(Options.of(args)))
    except (ApiError, ProtocolError, ConnectionError) as fault:
        print(f"hedgerun: {fault}", file=sys.stderr)
        return 1
