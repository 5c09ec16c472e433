"""A site's round robin for six users: HEDGERUN_SERVER_KEY=… round_robin.py [URL]

A real site would show each user their link. Here `play` stands in for their browser.
"""

import asyncio
import os
import secrets
import sys
from collections import Counter
from itertools import combinations

from hedgerun.client import AdminClient, Client, Ended, Moved, Prompt
from hedgerun.core import Position

USERS = {"u1": "Ada", "u2": "Bo", "u3": "Cy", "u4": "Di", "u5": "Eve", "u6": "Fay"}
VARIANT = "wallrush-2"


async def play(url: str, link: str, game: str) -> None:
    """Open the link, and always take the step that ends nearest to the goal."""
    position = Position.start(VARIANT, starter=0)

    def distance_after(step: str) -> int:
        return position.play(step).distances()[position.turn or 0] or 0

    async with Client(url) as client:
        await client.sign_in(link)
        async with client.socket() as socket:
            await socket.watch(game, after=0, prompts=True)
            async for message in socket:
                if isinstance(message, Moved):
                    position = position.play(message.move)
                elif isinstance(message, Prompt):
                    steps = [move for move in message.legal if move[-1].isdigit()]
                    await socket.move(game, message.ply, min(steps, key=distance_after))
                elif isinstance(message, Ended):
                    return


async def hold(url: str = "http://127.0.0.1:8080") -> None:
    event = secrets.token_hex(4)
    async with AdminClient(url, os.environ["HEDGERUN_SERVER_KEY"]) as admin:
        # Store this with each user. Asking again gives the same player.
        players = {user: (await admin.user(user, name)).id for user, name in USERS.items()}

        unfinished = set()
        for pair in combinations(USERS, 2):
            seats = [players[user] for user in pair]
            # With this key, a site that crashes here and starts again makes no second game.
            key = f"{event}:{pair[0]}:{pair[1]}"
            game = await admin.create_game(VARIANT, seats, starter=0, idempotency_key=key)
            unfinished.add(game.id)
            links = [(await admin.seat_link(player, game.id)).url for player in seats]
            await asyncio.gather(*(play(url, link, game.id) for link in links))

        wins: Counter[str | None] = Counter()
        cursor = None  # store it with the wins, in one transaction
        while unfinished:
            page = await admin.results(after=cursor)
            for finished in page.results:
                if finished.game in unfinished:  # the server has other games too
                    unfinished.remove(finished.game)
                    if (seat := finished.result.winner) is not None:
                        wins[finished.seats[seat].player] += 1
            cursor = page.next
            await asyncio.sleep(0 if page.results else 0.2)

    for place, user in enumerate(sorted(USERS, key=lambda user: -wins[players[user]]), 1):
        print(f"{place}. {USERS[user]:4} {wins[players[user]]} of {len(USERS) - 1}")


asyncio.run(hold(*sys.argv[1:]))
