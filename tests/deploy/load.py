"""A little of everything that players do, and their own count of it."""

import asyncio
from collections import Counter

from hedgerun.client import Client
from hedgerun.core.variants import VARIANTS
from tests.support.players import code_of, game_when, play_to_the_end


class Load:
    def __init__(self, url, exits):
        self._url, self._exits = url, exits
        self._games = set()
        self._counts = Counter()  # by a metric's name, and its labels' values in their order

    async def player(self, url=None):
        client = await self._exits.enter_async_context(Client(url or self._url))
        await client.sign_up()
        return client

    async def doze_off(self, url):
        """Let the clock run out until a computer takes the seat, on a node with short turns."""
        sleeper = await self.player(url)
        game = await sleeper.play_computers("wallrush-centre", clock=True)
        self._games.add(game.id)
        await game_when(sleeper, game.id, lambda game: game.seats[0].state == "taken_over")
        await sleeper.leave(game.id)

    async def play_everything(self):
        await asyncio.gather(
            *(self._quick_match(variant) for variant in [*VARIANTS, "wallrush-2", "pointrush-3"]),
            *(self._computers(level) for level in ("easy", "normal", "hard", "nightmare")),
            self._room(),
            self._blunders(),
        )

    async def counts(self):
        counts, reader = self._counts.copy(), await self.player()
        for game_id in self._games:
            game = await reader.game(game_id)
            counts["games_started", game.mode, game.variant] += 1
            counts["games_ended", game.mode, game.result.reason, game.variant] += 1
            for seat in game.seats if game.mode == "quick" else ():
                by = "person" if seat.player else "computer"
                counts["quick_match_seats", by, game.variant] += 1
            for event in await reader.events(game_id):
                if event.type == "moved":
                    counts["moves", event.by] += 1
                elif event.type == "seat_changed" and event.state == "taken_over":
                    counts["takeovers",] += 1
        return counts

    async def _play(self, player, game_id):
        self._games.add(game_id)
        await play_to_the_end(player, game_id)

    async def _quick_match(self, variant):
        player = await self.player()
        await self._play(player, await player.quick_match(variant))

    async def _computers(self, level):
        player = await self.player()
        await self._play(player, (await player.play_computers("wallrush-2", level=level)).id)

    async def _room(self):
        host, friend = await self.player(), await self.player()
        room = await host.open_room("pointrush-2")
        self._counts["rooms_opened", room.variant] += 1
        game_id = (await friend.join_room(room.code)).game
        await asyncio.gather(self._play(host, game_id), self._play(friend, game_id))

    async def _blunders(self):
        player = await self.player()
        game = await player.play_on_one_device("pointrush-2", clock=False)
        self._games.add(game.id)
        for _ in range(2):  # a repeat is no second move
            await player.move(game.id, 0, "f2")
        async with player.socket() as socket:
            for blunder in (
                player.move(game.id, 1, "a1"),
                socket.move(game.id, 1, "a1"),
                socket.move(game.id, 7, "f10"),
                player.room("AAAAAA"),
            ):
                self._counts["refusals", await code_of(blunder)] += 1
        await player.leave(game.id)
