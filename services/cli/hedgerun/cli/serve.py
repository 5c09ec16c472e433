"""`hedgerun serve`: run the whole server, or one of its services."""

import argparse

SERVICES = ("game", "matchmaker", "bots", "archive")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "service",
        nargs="?",
        choices=SERVICES,
        help="run only this one, which needs HEDGERUN_REDIS_URL (default: all)",
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="0.0.0.0 lets other devices in, and :: over IPv6 too (default: %(default)s)",
    )
    parser.add_argument(
        "--port", type=int, default=8080, help="0 takes any free one (default: %(default)s)"
    )
    parser.add_argument(
        "--workers",
        type=int,
        default=1,
        metavar="N",
        help="processes that take requests, each on one core (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    import uvloop

    from hedgerun.cli.server import serve

    names = [args.service] if args.service else SERVICES
    uvloop.run(serve(names, args.host, args.port, args.workers))
    return 0
