"""The `hedgerun` command. Each subcommand imports what it needs only when it runs."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version

from hedgerun.cli import (
    admin,
    analyse,
    arena,
    connect,
    engine,
    export,
    load,
    puzzles,
    replay,
    serve,
)
from hedgerun.cli.backups import backup, restore
from hedgerun.runtime.errors import StartupError

_COMMANDS = {
    "serve": (serve, "run the whole server, or one of its services"),
    "admin": (admin, "moderate a running server, and seat another site's users"),
    "backup": (backup, "write all of a server's data to one file, while people play"),
    "restore": (restore, "replace a stopped server's data with a backup"),
    "replay": (replay, "check records, and draw a record's last position"),
    "analyse": (analyse, "review a record: each seat's chances, mistakes and better moves"),
    "export": (export, "print every archived game, as records or as JSON lines"),
    "puzzles": (puzzles, "find puzzles in records or the archive, or print them"),
    "arena": (arena, "play computers and test players against each other"),
    "engine": (engine, "choose moves for another program, over standard input and output"),
    "connect": (connect, "play an engine on a server, under one lasting account"),
    "load": (load, "play many real games against a running server, and time them"),
}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="hedgerun", description="An open server for the games WallRush and Pointrush."
    )
    parser.add_argument("--version", action="version", version=f"hedgerun {version('hedgerun')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module, job) in _COMMANDS.items():
        command = commands.add_parser(name, help=job, description=job.capitalize() + ".")
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    try:
        return int(args.run(args))
    except StartupError as fault:
        print(f"hedgerun: {fault}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
