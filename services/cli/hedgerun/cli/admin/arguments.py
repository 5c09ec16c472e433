"""The subcommands of `hedgerun admin`, and what each takes."""

import argparse
from typing import get_args

from hedgerun.core.game import Level

COMPUTER = "computer"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "The key is HEDGERUN_SERVER_KEY, or else the one that `hedgerun serve` keeps in its data "
        "folder."
    )
    _add_common(parser)
    parser.set_defaults(url=None, json=False)
    commands = parser.add_subparsers(required=True, dest="command", metavar="COMMAND")

    def command(name: str, job: str, *ids: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=job, description=f"{job[0].upper()}{job[1:]}.")
        for kind in ids:
            if kind == "player":
                added.add_argument(kind, type=_player, help="an id, a profile's address or a name")
            else:
                added.add_argument(kind, type=_id, help=f"a {kind}'s id, or its page's address")
        _add_common(added)
        return added

    _add_paging(command("games", "list the live games"))
    command("end", "end a game, with no winner and not rated", "game")
    players = command("players", "list players, or find them by name")
    players.add_argument("name", nargs="?", help="a part of the name, in any case")
    players.add_argument("--banned", action="store_true", default=None, help="only the banned")
    _add_paging(players)
    command(
        "rename", "rename a player, in their old games too, and lock the name", "player"
    ).add_argument("name")
    command("unlock", "let a player choose their name again", "player")
    command("ban", "ban a player, and take them out of their games", "player")
    command("unban", "lift a ban", "player")
    erase = command("erase", "erase a player for good", "player")
    erase.add_argument("--yes", "-y", action="store_true", help="do not ask first")
    _add_paging(command("tournaments", "list tournaments, newest first"), usual=20)
    command("end-tournament", "end a tournament once its games in play are over", "tournament")
    erase = command("erase-tournament", "erase a tournament, but not its games", "tournament")
    erase.add_argument("--yes", "-y", action="store_true", help="do not ask first")
    _add_notice(command("notice", "show, put up or take down the notice to all players"))

    user = command("user", "get the player of another site's user, with a new token")
    user.add_argument("user", help="the user's id on that site")
    user.add_argument("name", nargs="?")
    _add_table(command("seat", "start a game for some players"))
    link = command("link", "make a link that opens the page as a player, once", "player")
    link.add_argument("game", nargs="?", type=_id, help="the game that it opens")
    _add_paging(command("results", "list finished games, oldest first"))

    key = command("key", "print or change the key in the data folder")
    change = key.add_mutually_exclusive_group()
    change.add_argument("--new", action="store_true", help="add a key; the old ones still work")
    change.add_argument("--drop-old", action="store_true", help="keep only the newest")


def _add_common(parser: argparse.ArgumentParser) -> None:
    """With no default, so that they can stand before or after the subcommand."""
    parser.add_argument(
        "--url",
        default=argparse.SUPPRESS,
        help="the server (default: the data folder's, or with a key of your own 127.0.0.1:8080)",
    )
    parser.add_argument(
        "--json", action="store_true", default=argparse.SUPPRESS, help="print the API's answer"
    )


def _add_paging(parser: argparse.ArgumentParser, usual: int = 100) -> None:
    parser.add_argument("--after", metavar="CURSOR", help="where the page before ended")
    parser.add_argument("--limit", type=int, help=f"the most to list (default: {usual})")


def _add_notice(parser: argparse.ArgumentParser) -> None:
    change = parser.add_mutually_exclusive_group()
    change.add_argument("text", nargs="?")
    change.add_argument("--clear", action="store_true", help="take it down, and end a drain")
    parser.add_argument("--drain", action="store_true", help="also stop new games")


def _add_table(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variant")
    parser.add_argument(
        "players", nargs="+", type=_player, help=f"for each seat, an id, a name or `{COMPUTER}`"
    )
    parser.add_argument("--level", type=str.lower, choices=get_args(Level))
    parser.add_argument("--no-clock", dest="clock", action="store_false", default=None)
    parser.add_argument("--turn-seconds", type=float, metavar="S")
    parser.add_argument("--bank-seconds", type=float, metavar="S", help="0 for no bank")
    parser.add_argument("--increment-seconds", type=float, metavar="S", help="it needs a bank")
    parser.add_argument("--starter", type=int, metavar="SEAT", help="from 0")
    parser.add_argument("--listed", action="store_true", help="list it for spectators")
    parser.add_argument("--idempotency-key", metavar="KEY", help="the same key gives the same game")


def _player(typed: str) -> str:
    if not typed.strip():
        raise argparse.ArgumentTypeError("a player's id or name cannot be blank")
    return typed


def _id(typed: str) -> str:
    """A complaint often comes with a link, such as https://example.org/p/ID."""
    if found := typed.strip().partition("#")[0].partition("?")[0].rstrip("/").rpartition("/")[2]:
        return found.lower()
    raise argparse.ArgumentTypeError(f"{typed!r} is not an id")
