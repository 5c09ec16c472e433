"""`hedgerun admin`: the operator's routes, from a terminal."""

import argparse
import sys

from hedgerun.cli.admin.arguments import add_arguments
from hedgerun.cli.pipes import until_output_closes

__all__ = ["add_arguments", "run"]


def run(args: argparse.Namespace) -> int:
    import asyncio

    from hedgerun.cli.admin.commands import carry_out
    from hedgerun.client import ApiError, ProtocolError

    try:
        with until_output_closes():
            asyncio.run(carry_out(args))
    except (ApiError, ProtocolError, ConnectionError) as fault:
        print(f"hedgerun: {fault}", file=sys.stderr)
        return 1
    return 0
