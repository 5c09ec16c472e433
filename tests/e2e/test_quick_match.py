"""The main job, on the real architecture."""

import asyncio
from contextlib import AsyncExitStack

from hedgerun.client import Clock, Matched, Moved, Prompt, SeatChanged
from hedgerun.core import VARIANTS
from tests.support.deployment import Deployment
from tests.support.players import next_of, play_to_the_end


async def test_in_each_variant_a_lone_player_is_seated_and_plays_a_whole_game(services):
    async def play(number, variant):
        async with services.client() as ada:
            await ada.sign_up()
            game = await play_to_the_end(ada, await ada.quick_match(variant), msgpack=number % 2)
            assert [seat.bot for seat in game.seats] == [None] + ["normal"] * (len(game.seats) - 1)
            assert (game.variant, game.result.reason) == (variant, "goal")
            return game.walls

    walls = await asyncio.gather(*(play(*pair) for pair in enumerate(VARIANTS)))

    assert any(walls), "Only the pool of computers places walls here."


async def test_four_who_queue_together_play_at_one_table(redis_server):
    with Deployment(redis_server.url, quick_match_seconds=600) as services:
        async with AsyncExitStack() as stack:
            players = [await stack.enter_async_context(services.client()) for _ in range(4)]
            await asyncio.gather(*(player.sign_up() for player in players))
            (game_id,) = set(await asyncio.gather(*(player.quick_match() for player in players)))
            games = await asyncio.gather(*(play_to_the_end(player, game_id) for player in players))

    assert {(game.result.winner, game.ply) for game in games} == {(games[0].starter, 13)}


async def test_a_silent_player_loses_the_seat_and_the_game_waits_for_them(redis_server):
    brisk = {"quick_match_seconds": 0, "turn_seconds": 0.1, "grace_seconds": 0}
    with Deployment(redis_server.url, bot_pace_seconds=0, think_scale=0.05, **brisk) as services:
        async with services.client() as ada, AsyncExitStack() as stack:
            await ada.sign_up()
            socket = await stack.enter_async_context(ada.socket())
            await ada.queue()
            await socket.watch((await next_of(socket, Matched)).game, after=0)
            hers = [
                await next_of(socket, (Moved, SeatChanged), lambda event: event.seat == 0)
                for _ in range(3)
            ]
            wait = await next_of(socket, Clock)
            await ada.reclaim(wait.game)
            after = await next_of(socket, Moved)

    assert 30_000 < wait.resumes_in_ms <= 60_000
    assert (after.ply, after.by) == (hers[1].ply + 1, "bot")
    told = [event.by if isinstance(event, Moved) else (event.state, event.bot) for event in hers]
    assert told == ["timeout", "timeout", ("taken_over", "normal")]


async def test_after_kill_9_of_the_game_service_every_acknowledged_move_is_there(services):
    async with services.client() as ada:
        await ada.sign_up()
        game_id, acknowledged = await ada.quick_match("wallrush-2"), {}
        async with ada.socket() as socket:
            await socket.watch(game_id, prompts=True)
            for _ in range(4):
                prompt = await next_of(socket, Prompt, lambda one: one.ply not in acknowledged)
                await socket.move(game_id, prompt.ply, prompt.legal[-1])
                acknowledged[prompt.ply] = prompt.legal[-1]
                if len(acknowledged) == 3:
                    services.games[0].kill()
                    await asyncio.to_thread(services.games[0].start)

        game = await play_to_the_end(ada, game_id)

    assert {ply: game.moves[ply] for ply in acknowledged} == acknowledged
    assert game.result.reason == "goal"


async def test_no_token_reaches_a_log(services):
    async with services.client() as ada:
        await ada.sign_up()
        await ada.leave(await ada.quick_match())
    reader, writer = await asyncio.open_connection("127.0.0.1", services.games[0].port)
    writer.write(f"GET / HTTP/1.1\r\nAuthorization Bearer {ada.token}\r\n\r\n".encode())
    assert b" 400 " in await reader.readline()
    writer.close()

    assert not any(ada.token[-20:] in process.output for process in services.all)
