"""Plays a quick match, always stepping nearer to the goal: racer.py [URL [VARIANT]]"""

import asyncio
import sys

from hedgerun.client import Client, Ended, Error, Prompt


async def choose(client: Client, prompt: Prompt) -> str:
    game = await client.game(prompt.game)
    steps = [move for move in prompt.legal if move[-1].isdigit()]  # a wall ends in h or v
    distances = {}
    for step in steps:
        moves = [*game.moves[: prompt.ply], step]
        after = await client.position(moves, game.variant, starter=game.starter)
        distances[step] = after.distances[prompt.seat] or 0
    return min(distances, key=lambda step: distances[step], default=prompt.legal[0])


async def play(url: str = "http://127.0.0.1:8080", variant: str = "wallrush-2") -> None:
    async with Client(url) as client:
        await client.sign_up("Python racer", program=True)
        game = await client.quick_match(variant)
        print(f"Watch at {url}/g/{game}", flush=True)
        async with client.socket() as socket:
            await socket.watch(game, after=0, prompts=True)
            async for message in socket:
                if isinstance(message, Prompt):
                    await socket.move(game, message.ply, await choose(client, message))
                elif isinstance(message, Ended):
                    print(f"Winner: seat {message.result.winner} ({message.result.reason})")
                    return
                elif isinstance(message, Error) and message.game == game:
                    sys.exit(message.detail)  # the server has lost the game


asyncio.run(play(*sys.argv[1:]))
