"""What each subcommand of `hedgerun admin` asks of the server."""

import argparse
import json
import sys

from pydantic import BaseModel

from hedgerun.cli.admin.arguments import COMPUTER
from hedgerun.cli.admin.key_file import KeyFile
from hedgerun.cli.admin.names import player_id
from hedgerun.cli.admin.printing import as_text
from hedgerun.client import AdminClient, ApiError, Client
from hedgerun.runtime.errors import StartupError
from hedgerun.settings import Settings, read_settings

_DEFAULT_URL = "http://127.0.0.1:8080"
_PATIENCE_SECONDS = 2  # someone is waiting, and can run the command again


async def carry_out(args: argparse.Namespace) -> None:
    settings = read_settings()
    key_file = KeyFile(settings.data_dir)
    if args.command == "key":
        key = _change_key(args, settings, key_file)
        print(json.dumps({"key": key}) if args.json else key)
        return
    key = (settings.server_key or _keys_in(key_file))[0]
    # The data folder's key must not go to whatever else listens on the usual port.
    url = (args.url or key_file.address() or (_DEFAULT_URL if settings.server_key else "")).strip()
    if not url:
        folder = key_file.path.parent
        raise StartupError(f"No server is running on {folder}. Start it, or give its --url.")
    url = url if "://" in url else f"http://{url}"
    try:
        async with AdminClient(url, key, patience=_PATIENCE_SECONDS) as admin:
            if "player" in args:
                args.player = await player_id(admin, args.player)
            if args.command.startswith("erase") and not args.yes:
                await _confirm_erasure(url, args)
            answer = await _ask(admin, args)
    except ApiError as refusal:
        if refusal.code != "unauthorized":
            raise
        source = "HEDGERUN_SERVER_KEY" if settings.server_key else key_file.path
        raise StartupError(f"The server at {url} does not accept the key in {source}.") from None
    if args.json:
        print(answer.model_dump_json() if answer else "{}")
    else:
        print(as_text(answer) if answer else f"Erased {_target(args)}.")


async def _ask(admin: AdminClient, args: argparse.Namespace) -> BaseModel | None:
    match args.command:
        case "games":
            return await admin.games(after=args.after, limit=args.limit)
        case "end":
            return await admin.end_game(args.game)
        case "players":
            paging = {"after": args.after, "limit": args.limit}
            return await admin.players(args.name, banned=args.banned, **paging)
        case "rename":
            return await admin.change_player(args.player, name=args.name)
        case "unlock":
            return await admin.change_player(args.player, name_locked=False)
        case "ban" | "unban":
            return await admin.change_player(args.player, banned=args.command == "ban")
        case "erase":
            await admin.erase_player(args.player)
        case "tournaments":
            return await admin.tournaments(before=args.after, limit=args.limit)
        case "end-tournament":
            return await admin.end_tournament(args.tournament)
        case "erase-tournament":
            await admin.erase_tournament(args.tournament)
        case "notice":
            return await _notice(admin, args)
        case "user":
            return await admin.user(args.user, args.name)
        case "seat":
            return await _seat(admin, args)
        case "link":
            return await admin.seat_link(args.player, args.game)
        case "results":
            return await admin.results(after=args.after, limit=args.limit)
    return None


async def _notice(admin: AdminClient, args: argparse.Namespace) -> BaseModel:
    if args.text is not None:
        if not args.drain and (await admin.notice()).drain:
            print("This ends the drain. To keep it, repeat this with --drain.", file=sys.stderr)
        return await admin.put_notice(args.text, drain=args.drain)
    if args.drain:
        raise StartupError('--drain needs a text for the players, such as "Back at 10:00".')
    if args.clear:
        await admin.remove_notice()
    return await admin.notice()


async def _seat(admin: AdminClient, args: argparse.Namespace) -> BaseModel:
    names = "level", "clock", "starter", "listed", "idempotency_key"
    options = {name: getattr(args, name) for name in (*names, "turn_seconds", "increment_seconds")}
    if args.bank_seconds is not None:
        options["bank_seconds"] = args.bank_seconds or None
    players = [
        None if typed.lower() == COMPUTER else await player_id(admin, typed)
        for typed in args.players
    ]
    return await admin.create_game(args.variant, players, **options)


def _target(args: argparse.Namespace) -> str:
    return str(args.player if args.command == "erase" else args.tournament.upper())


async def _confirm_erasure(url: str, args: argparse.Namespace) -> None:
    async with Client(url, patience=_PATIENCE_SECONDS) as client:
        read = client.player if args.command == "erase" else client.tournament
        name = (await read(_target(args))).name
    question = f"Erase {name} ({_target(args)}) for good? This cannot be undone. [y/N] "
    print(question, end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise StartupError("Nothing was erased. To erase without this question, add --yes.")


def _change_key(args: argparse.Namespace, settings: Settings, key_file: KeyFile) -> str:
    if settings.server_key:
        raise StartupError("HEDGERUN_SERVER_KEY is set, so the data folder's key is not used.")
    _keys_in(key_file)
    if args.new:
        key_file.add()
    elif args.drop_old:
        key_file.drop_old()
    return _keys_in(key_file)[0]


def _keys_in(key_file: KeyFile) -> list[str]:
    if keys := key_file.keys():
        return keys
    raise StartupError(
        f"No server key can be read from {key_file.path}. Set HEDGERUN_SERVER_KEY to the "
        "server's key, or HEDGERUN_DATA_DIR to the folder that `hedgerun serve` uses."
    )
