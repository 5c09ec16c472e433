"""Games to archive, and looking into both stores."""

from contextlib import suppress

from hedgerun.storage.live import keys
from hedgerun.storage.live.games.reader import is_in_redis
from tests.support.players import eventually
from tests.support.postgres import sql

TABLES = (
    "players",
    "devices",
    "links",
    "outbox",
    "erased",
    "ratings",
    "tallies",
    "games",
    "seats",
    "relations",
    "push_subscriptions",
    "tournaments",
    "tournament_entries",
    "tournament_tables",
    "puzzle_attempts",
)


async def duel(first, second, moves=("f2", "f10")):
    """A quick match that the second player gives up after these moves."""
    await first.queue("pointrush-2")
    game = await first.game(await second.quick_match("pointrush-2"))
    assert game.rated
    by_seat = sorted([first, second], key=lambda player: player.id != game.seats[0].player)
    for ply, move in enumerate(moves):
        await by_seat[ply % 2].move(game.id, ply, move)
    return await second.leave(game.id)


async def short_game(player, variant="pointrush-2"):
    game = await player.play_on_one_device(variant)
    await player.move(game.id, 0, game.legal[0])
    return await player.leave(game.id)


async def until_empty(node, *streams):
    """In the order that they are given, which must be the order in which they feed each other."""
    for stream in streams:

        async def is_empty(stream=stream):
            return not await node.store.call("XLEN", stream)

        try:
            await eventually(is_empty)
        except AssertionError:
            left = await node.store.call("XRANGE", stream, "-", "+")
            raise AssertionError(f"{stream} still holds {left}") from None


async def until_settled(node):
    """Until all that follows from the games and changes so far is done."""
    partitions = list(map(keys.PartitionKeys, range(node.settings.partitions)))

    async def has_an_empty_outbox():
        return not await sql(node.settings.archive_url, "SELECT * FROM outbox")

    await eventually(has_an_empty_outbox)
    await until_empty(node, *(key for one in partitions for key in (one.takebacks, one.results)))


async def until_out_of_redis(node, game_id):
    async def has_left():
        return not await is_in_redis(node.store, game_id)

    await eventually(has_left)


async def all_of_redis(node):
    """Every key's name and what it holds, as one text."""
    reads = {
        b"string": ("GET",),
        b"hash": ("HGETALL",),
        b"set": ("SMEMBERS",),
        b"zset": ("ZRANGE", 0, -1),
        b"stream": ("XRANGE", "-", "+"),
        b"none": ("EXISTS",),
    }
    lines = []
    async for names in node.store.scan("*", 1_000):
        for name in names:
            command, *rest = reads[await node.store.call("TYPE", name)]
            lines.append(f"{name} {await node.store.call(command, name, *rest)}")
    return "\n".join(lines)


async def until_no_trace(node, *traces):
    """In either store. The mark of a cleared cache entry stays for a moment."""
    await until_settled(node)

    async def lines_with_one():
        stored = await all_of_redis(node) + "\n" + await all_of_sql(node.settings.archive_url)
        return [line for line in stored.splitlines() if any(one in line for one in traces)]

    async def has_none():
        return not await lines_with_one()

    with suppress(AssertionError):
        await eventually(has_none, seconds=10, pause_seconds=0.4)  # each look is costly
    assert await lines_with_one() == []


async def all_of_sql(url):
    return repr([await sql(url, f"SELECT * FROM {table}") for table in TABLES])
