"""How long hints and reviews take, and whether waiting reviews delay computers' turns.

The server has two workers, and no pause before a computer's move. It is asked for ten hints, and
for a review of the first 60 plies of a game between Hard computers. Then 20 turns of a computer are
timed, from sending a move until the answer: first on the idle server, then while 50 reviews wait.
"""

import time
from contextlib import AsyncExitStack
from itertools import islice
from random import Random
from statistics import median

import uvloop

from benchmarks.server import processes
from benchmarks.server.figures import number, print_table
from hedgerun.bots.matches.arena import Match
from hedgerun.client import Client, Moved, Prompt
from hedgerun.core.game import Level

_VARIANTS = ("wallrush-2", "wallrush-edge")
_PLIES, _REVIEWS, _HINTS, _TURNS = 60, 50, 10, 20


def _games(variant: str, count: int) -> list[tuple[int, tuple[str, ...]]]:
    """The starter and first moves of games between Hard computers that lasted long enough."""
    match = Match(variant, ("hard",) * (2 if variant.endswith("2") else 4), playouts=50)
    games = ((match.seating(game)[1], match.play(game).moves) for game in range(10_000))
    return list(islice(((one, moves[:_PLIES]) for one, moves in games if moves[_PLIES:]), count))


async def _alone(client: Client, variant: str) -> list[str]:
    ((starter, moves),) = _games(variant, 1)
    hints = []
    for ply in Random(0).sample(range(_PLIES), _HINTS):
        began = time.perf_counter()
        await client.hint(moves[:ply], variant=variant, starter=starter)
        hints.append(time.perf_counter() - began)
    began = time.perf_counter()
    analysis = await client.analyse(moves, variant=variant, starter=starter)
    await client.analysis(analysis.id, wait=True)
    return [variant, _spread(hints), number(time.perf_counter() - began)]


async def _turn_seconds(client: Client, level: Level) -> list[float]:
    """From sending a move until the computer's answer arrives."""
    seconds: list[float] = []
    async with client.socket() as socket:
        while len(seconds) < _TURNS:
            game = await client.play_computers("pointrush-2", level=level, clock=False)
            await socket.watch(game.id, prompts=True)
            sent = 0.0
            async for message in socket:
                if isinstance(message, Prompt) and message.game == game.id:
                    if message.ply >= 6:
                        break
                    sent = time.perf_counter()
                    await socket.move(game.id, message.ply, message.legal[0])
                elif isinstance(message, Moved) and message.by == "bot":
                    seconds.append(time.perf_counter() - sent)
            await client.leave(game.id)
    return seconds


def _spread(seconds: list[float]) -> str:
    return f"{number(median(seconds))} / {number(max(seconds))}"


async def _measure(url: str) -> None:
    async with AsyncExitStack() as stack:
        client = await stack.enter_async_context(Client(url))
        await client.sign_up()
        alone = [await _alone(client, variant) for variant in _VARIANTS]
        print_table(["variant", "hint, median / longest, s", f"review of {_PLIES} plies, s"], alone)

        levels: tuple[Level, ...] = ("normal", "nightmare")
        idle = [_spread(await _turn_seconds(client, level)) for level in levels]
        for starter, moves in _games("wallrush-edge", _REVIEWS + 1)[1:]:
            last = await client.analyse(moves, variant="wallrush-edge", starter=starter)
        busy = [_spread(await _turn_seconds(client, level)) for level in levels]
        assert not (await client.analysis(last.id)).plies, "The reviews ended too soon."
        heads = ["a computer's turn, median / longest, s", "idle", f"with {_REVIEWS} reviews"]
        print_table(heads, zip(levels, idle, busy, strict=True))


def main() -> None:
    with processes.hedgerun(bot_workers=2, bot_pace_seconds=0) as server:
        uvloop.run(_measure(server.url))


if __name__ == "__main__":
    main()
