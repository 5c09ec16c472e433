"""Writes reference.md from the code. Run it with `make reference`."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from hedgerun.archive.service import ArchiveService
from hedgerun.bots.service import BotService
from hedgerun.game.service import GameService
from hedgerun.matchmaker.service import MatchmakerService
from hedgerun.protocol import limits
from hedgerun.protocol.errors import CODES
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.runtime.redis.connect import client_for
from hedgerun.settings import PREFIX, Settings
from hedgerun.storage.storage import Storage

PAGE = Path(__file__).with_name("reference.md")
Row = Sequence[object]

# What each number in hedgerun.protocol.limits bounds, and what happens past it.
SIZES = {
    "HEAD_BYTES": ("Bytes in a request's address and headers", "Status 431"),
    "BODY_BYTES": ("Bytes in a request's body", "`too_large`"),
    "FRAME_BYTES": ("Bytes in a socket's frame", "`too_large`, and the socket stays open"),
    "FRAME_BYTES_TO_CLOSE": ("Bytes in a frame that is read at all", "The socket is closed"),
    "NESTING": ("Depth of nested objects and lists", "`too_large`"),
    "ITEMS": ("Fields and list items in a body or a frame", "`too_large`"),
    "NAME_CHARACTERS": ("Characters in a name", "`bad_request`"),
    "NOTICE_CHARACTERS": ("Characters in the operator's notice", "`bad_request`"),
    "EXTERNAL_ID_CHARACTERS": ("Characters in a user's id or an idempotency key", "`bad_request`"),
    "RECORD_CHARACTERS": ("Characters in a record", "`too_large`"),
    "REQUEST_SECONDS": (
        "Seconds to send a request, or to take a part of an answer",
        "The connection is closed",
    ),
    "MESSAGE_SECONDS": ("Seconds to end a socket's message, once begun", "The socket is closed"),
    "HELLO_SECONDS": ("Seconds before a socket's `hello`", "The socket is closed"),
    "WATCHES_PER_SOCKET": ("Games that a socket watches", "`rate_limited`"),
    "SOCKETS_PER_PLAYER": ("A player's sockets on one node", "`rate_limited`"),
    "LIVE_GAMES_PER_PLAYER": ("A player's live games, to start another", "`rate_limited`"),
    "DEVICES_PER_PLAYER": ("A player's devices", "The one longest unseen is removed"),
    "FOLLOWS_PER_PLAYER": ("Players whom a player follows", "`too_large`"),
    "BLOCKS_PER_PLAYER": ("Players whom a player has blocked", "`too_large`"),
    "CHALLENGES_PER_PLAYER": ("A player's open challenges", "`rate_limited`"),
    "DAILY_ROOMS_PER_PLAYER": ("A player's open daily rooms", "`rate_limited`"),
    "TOURNAMENTS_PER_ORGANISER": ("An organiser's tournaments that are not over", "`rate_limited`"),
    "TOURNAMENT_NAME_CHARACTERS": ("Characters in a tournament's name", "`bad_request`"),
    "TOURNAMENT_PLAYERS": ("Players in a Swiss or an arena", "`tournament_full`"),
    "ROUND_ROBIN_PLAYERS": ("Players in a round robin", "`tournament_full`"),
    "SWISS_ROUNDS": ("Rounds of a Swiss", "`bad_request`"),
    "TOURNAMENT_IDLE_DAYS": ("Days that a tournament waits for its next round", "It ends"),
    "ARENA_MINUTES": ("Minutes of an arena", "`bad_request`"),
    "ARENA_GAMES": ("Games of an arena", "Nobody is paired again"),
    "LINKS_PER_PLAYER": ("A player's unused links", "The oldest stops working"),
    "WAITING_PLIES": ("Plies of all reviews that wait for the engine", "`unavailable`"),
    "WAITING_MISSED_WIN_SEARCHES": ("Searches for missed wins that wait", "`unavailable`"),
    "ATTEMPT_MOVES": ("Moves in an attempt at a puzzle", "`bad_request`"),
    "WAITING_HINTS": ("Hints that wait for the engine", "`unavailable`"),
    "UNREAD_BYTES_PER_SOCKET": (
        "Bytes that a socket may leave unread",
        "The socket is dropped",
    ),
    "BYTES_A_UNIT": ("Bytes of a body or an answer that cost nothing", "A unit of work for each"),
}
SUFFIXES = {"counter": "_total", "info": "_info"}


def reference() -> str:
    return f"""\
# Reference

`make reference` writes this page from the code. A running server has the reference of its routes
and messages at `/docs`, and the same for tools at `/openapi.json` and `/asyncapi.json`.

## Settings

Each is an environment variable. An empty one counts as unset. Separate a list's items with commas.

{table(("Setting", "Default", "Meaning"), settings())}

## Error codes

{table(("Status", "Code", "Meaning"), error_codes())}

## Limits

{table(("Limit", "Most", "Past it"), sizes())}

Rates are counted over all nodes together. Past one, the answer is `rate_limited`. A node may let
one more move on a socket pass before it learns that other nodes have used up the rate.

{table(("Rate", "Most", "In", "For each"), rates())}

## Metrics

Each process serves its own at `/metrics`, beside the Prometheus client's `process_…` metrics.
Sum them over processes, unless the meaning says to take the max. With `--workers`, scrape the
shared port once: it answers for all workers, with the label `worker`. `hedgerun_worker_up` is then
1 for each worker that answered, and 0 for any other.

{table(("Metric", "Type", "Labels", "From", "Meaning"), metrics())}
"""


def table(heads: Row, rows: Iterable[Row]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(map(str, cells))} |" for cells in lines)


def settings() -> Iterator[Row]:
    for name, field in Settings.model_fields.items():
        match field.default:
            case bool(is_on):
                default = "`on`" if is_on else "`off`"
            case int(value) | float(value) | str(value):
                default = f"`{value}`"
            case _:
                default = "unset"
        yield f"`{PREFIX}{name.upper()}`", default, field.description


def error_codes() -> Iterator[Row]:
    for code, meaning in CODES.items():
        yield meaning.status, f"`{code}`", f"{meaning.title}."


def sizes() -> Iterator[Row]:
    for name, value in vars(limits).items():
        if isinstance(value, int):
            what, outcome = SIZES[name]  # a new limit needs its line there
            yield what, f"{value:,}", outcome


def rates() -> Iterator[Row]:
    for rate in vars(limits).values():
        if isinstance(rate, limits.Rate):
            yield rate.name.capitalize(), f"{rate.most:,}", f"{rate.seconds} s", rate.per


def metrics() -> Iterator[Row]:
    settings, process = Settings(database_url="postgresql://never/opened"), ProcessMetrics()
    storage = Storage(client_for("memory://"), settings, process.registry)
    services = {
        "all": lambda *_: None,
        "game": GameService,
        "matchmaker": MatchmakerService,
        "bots": BotService,
        "archive": ArchiveService,
    }
    listed = set()
    for source, register in services.items():
        register(settings, storage, process)
        # The library has no public way to list its collectors, or the labels of one with no series.
        for metric in process.registry._collector_to_names:
            if not hasattr(metric, "describe") or metric in listed:
                continue
            listed.add(metric)
            for family in metric.describe():
                name = family.name + SUFFIXES.get(family.type, "")
                names = getattr(metric, "_labelnames", ()) or getattr(family, "_labelnames", ())
                labels = ", ".join(f"`{label}`" for label in names)
                yield f"`{name}`", family.type, labels, source, family.documentation


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
