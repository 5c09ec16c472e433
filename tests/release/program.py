"""program.py URL PROXY_URL HURRIED_URL: uses the last release's client, as its users do.

It stands for programs that are out of our reach. If it fails, change the server or the client.
"""

import asyncio
import sys
from contextlib import AsyncExitStack, contextmanager

from hedgerun.client import (
    ApiError,
    Client,
    Clock,
    Ended,
    Matched,
    Moved,
    Presence,
    Prompt,
    RoomChanged,
    SeatChanged,
    Snapshot,
)
from hedgerun.core import Position

URL, PROXY_URL, HURRIED_URL = sys.argv[1:]
clients = AsyncExitStack()


async def player(name, url=URL):
    client = await clients.enter_async_context(Client(url))
    client.id = (await client.sign_up(name)).id
    return client


async def next_of(socket, kind, condition=lambda _: True):
    return await anext(each async for each in socket if isinstance(each, kind) and condition(each))


async def race(client, game_id, *, msgpack=False):
    """Step towards the goal until the game ends. The socket must tell all that HTTP does."""
    game, heard = await client.game(game_id), []
    position = Position.start(game.variant, starter=game.starter)
    async with client.socket(msgpack=msgpack) as socket:
        await socket.watch(game_id, after=0, prompts=True)
        while not heard or not isinstance(heard[-1], Ended):
            message = await anext(socket)
            if isinstance(message, Moved | SeatChanged | Ended):
                heard.append(message)
            if isinstance(message, Moved):
                position = position.play(message.move)
            elif isinstance(message, Prompt):
                step = position.nearest_step() if position.pawn_moves() else message.legal[0]
                await socket.move(game_id, message.ply, step)
    game = await client.game(game_id)
    assert [event.seq for event in heard] == list(range(1, game.seq + 1))
    assert [(event.type, event.seq) for event in await client.events(game_id)] == [
        (event.type, event.seq) for event in heard
    ]
    assert (game.status, game.result) == ("over", heard[-1].result)
    assert game.result.reason == "goal"
    return game


@contextmanager
def refused(code, *, ply=None):
    try:
        yield
    except ApiError as refusal:
        got = refusal.code, refusal.ply, bool(refusal.detail)
    else:
        got = "no refusal"
    assert got == (code, ply, True), got


async def players_and_rules():
    ada = await player("Ada")
    assert (await ada.rename("Ada L")).name == "Ada L"
    async with Client(URL, ada.token, matchmaker_url=URL, patience=1) as again:
        assert (await again.me()).id == ada.id
    assert {"wallrush-2", "pointrush-4"} <= {variant.id for variant in await ada.variants()}
    position = await ada.position(["e2", "e3h"], "wallrush-2", starter=0)
    assert (position.pawns, position.walls) == (["e2", "e9"], ["e3h"])
    assert position.refused["e3v"] == "wall_crosses"


async def computer():
    ada = await player("Ada")
    game = await race(ada, (await ada.play_computers("wallrush-2", level="easy", clock=True)).id)
    assert (game.mode, {seat.bot for seat in game.seats}) == ("computer", {None, "easy"})
    assert (await ada.position(await ada.record(game.id))).winner == game.result.winner


async def device():
    ada = await player("Ada")
    game = await ada.play_on_one_device("pointrush-2", names=["Ann", "Ben"], clock=False)
    assert (await ada.me()).playing == [game.id]
    moved = await ada.move(game.id, ply=0, move="f2")
    assert (moved.seq, moved.by) == (1, "player")
    assert await ada.move(game.id, 0, "f2") == moved
    await ada.move(game.id, 1, "f10")
    assert [event.move for event in await ada.events(game.id, after=1)] == ["f10"]
    game = await ada.leave(game.id)
    assert (game.mode, game.result.reason) == ("device", "abandoned")
    assert [seat.name for seat in game.seats] == ["Ann", "Ben"]


async def learning():
    ada = await player("Ada")
    game = await ada.play_on_one_device("wallrush-2", moves=["e2", "e8"], turn_seconds=90)
    await ada.move(game.id, 2, "e3")
    game = await ada.take_back(game.id, 3)
    assert (game.moves, [one.id for one in await ada.live_games()]) == (["e2", "e8"], [game.id])
    assert (await ada.hint(game.moves, "wallrush-2")).move in game.legal
    assert len((await ada.analysis((await ada.analyse_game(game.id)).id, wait=True)).plies) == 2


async def own_data():
    ada, phone = await player("Ada"), await clients.enter_async_context(Client(URL))
    assert (await phone.sign_in((await ada.new_link()).code)).id == ada.id
    assert (await phone.sign_in(await ada.new_recovery_code())).id == ada.id
    await phone.remove_device(next(one.id for one in await phone.devices() if not one.current))
    assert (await phone.player(ada.id)).name == "Ada"
    assert ((await phone.statistics(ada.id)).variants, await phone.export()) == ({}, "")
    await phone.listed_games(limit=1)
    await phone.erase()


async def quick():
    ada, bo = await player("Ada"), await player("Bo")
    assert (await ada.queue("pointrush-2")).status == "waiting"
    assert (await ada.leave_queue()).status == (await ada.ticket()).status == "idle"
    async with ada.socket() as socket:
        await ada.queue("pointrush-2")
        game_id = await bo.quick_match("pointrush-2")
        assert (await next_of(socket, Matched)).game == game_id
    game, _ = await asyncio.gather(race(ada, game_id), race(bo, game_id, msgpack=True))
    assert (game.mode, game.rated) == ("quick", True)
    assert (await ada.me()).ratings["pointrush-2"].games == 1
    assert [past.id for past in (await ada.history(ada.id, limit=5)).games] == [game_id]
    while ada.id not in [leader.id for leader in await ada.leaderboard("pointrush-2")]:  # noqa: ASYNC110
        await asyncio.sleep(0.05)


async def room():
    ada, bo, cy = await player("Ada"), await player("Bo"), await player("Cy")
    code = (await ada.open_room("pointrush-3")).code
    async with ada.socket() as socket:
        await bo.join_room(code, "Bob")
        changed = await next_of(socket, RoomChanged, lambda news: len(news.room.members) == 2)
        assert [member.name for member in changed.room.members] == ["Ada", "Bob"]
        assert len((await ada.remove_member(code, bo.id)).members) == 1
        await cy.join_room(code)
        game_id = (await ada.start_room(code)).game
        assert (await next_of(socket, Matched)).game == game_id
        assert (await bo.room(code)).status == "started"

        await socket.watch(game_id)
        assert (await next_of(socket, Snapshot)).game.mode == "room"
        async with cy.socket() as other:
            await other.watch(game_id)
            await next_of(socket, Presence, lambda news: (news.seat, news.connected) == (1, True))
        await cy.leave(game_id)
        assert (await next_of(socket, SeatChanged)).state == "left"
        assert (await next_of(socket, Ended)).result.reason == "left"
        await socket.unwatch(game_id)

    again = await ada.play_again(game_id)
    assert (again.status, again.rematch_of) == ("open", game_id)
    code = (await bo.open_room("pointrush-2")).code
    game_id = (await cy.join_room(code)).game  # it starts when it is full
    await asyncio.gather(race(bo, game_id), race(cy, game_id))
    alone = await bo.open_room("wallrush-2")
    assert (await bo.leave_room(alone.code)).status == "closed"


async def timeouts():
    ada, bo = await player("Ada", HURRIED_URL), await player("Bo", HURRIED_URL)
    async with ada.socket() as socket:
        # Not `quick_match`: so short a game can begin and end between two of its polls.
        await ada.queue("wallrush-2")
        await bo.queue("wallrush-2")
        await socket.watch((await next_of(socket, Matched)).game, after=0)
        assert (await next_of(socket, Moved)).by == "timeout"
        assert (await next_of(socket, Ended)).result.reason == "timeouts"


async def errors():
    ada, bo = await player("Ada"), await player("Bo")
    game, code = (
        await ada.play_on_one_device("pointrush-2"),
        (await ada.open_room("pointrush-3")).code,
    )
    with refused("bad_request"):
        await ada.play_computers("chess")
    with refused("illegal_step", ply=1):
        await ada.position(["e2", "e5"], "wallrush-2", starter=0)
    with refused("unknown_game"):
        await ada.game("nowhere")
    with refused("unknown_room"):
        await ada.room("ZZZZZZ")
    await bo.join_room(code)
    with refused("not_host"):
        await bo.start_room(code)
    with refused("not_your_seat"):
        await bo.reclaim(game.id)
    assert (await ada.reclaim(game.id)).seats[0].state == "playing"

    async with ada.socket() as socket:
        with refused("unknown_game"):
            await socket.watch("nowhere")
        for send in (ada.move, socket.move):
            for code, ply, move in [
                ("illegal_step", 0, "f5"),
                ("bad_notation", 0, "?"),
                ("stale_ply", 3, "f2"),
            ]:
                with refused(code):
                    await send(game.id, ply, move)
        await socket.move(game.id, 0, "f2")

    async with Client(URL, "wrong") as stranger:
        with refused("unauthorized"):
            await stranger.me()
        with refused("unauthorized"):
            await stranger.socket().__aenter__()


async def reconnect():
    ada = await player("Ada")
    game = await ada.play_on_one_device("pointrush-2", clock=True)
    async with Client(PROXY_URL, ada.token) as far, far.socket() as socket:
        await socket.watch(game.id, prompts=True)
        await socket.move(game.id, 0, "f2")

        await asyncio.to_thread(input, "cut\n")  # the test does so, and answers
        await ada.move(game.id, 1, "f10")
        await ada.move(game.id, 2, "f3")
        await asyncio.to_thread(input, "restore\n")

        assert (await next_of(socket, Snapshot)).game.seq == 0
        assert [(await next_of(socket, Moved)).seq for _ in range(3)] == [1, 2, 3]
        assert (await next_of(socket, Clock)).turn == 1  # only a resumed watch brings one
        await socket.move(game.id, (await next_of(socket, Prompt)).ply, "f9")
        assert (await next_of(socket, Moved)).seq == 4


async def main():
    async with clients:
        modes = (computer, device, quick, room)
        for part in (players_and_rules, *modes, learning, own_data, timeouts, errors, reconnect):
            await part()
            print(part.__name__, flush=True)


asyncio.run(main())
