"""The SDK, as a page on another origin loads it from the server."""

import asyncio

import pytest
from aiohttp import web

from tests.support.processes import reserved_port

pytestmark = pytest.mark.asyncio(loop_scope="module")

SITE_PORT = reserved_port()
SITE = f"http://localhost:{SITE_PORT}"
SETTINGS = {"allowed_origins": SITE}
RACE = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9"
PLAY = """async ([url, moves]) => {
    const { Client } = await import(`${url}/sdk/hedgerun.js`);
    const client = new Client(url);
    await client.signUp();
    const game = await client.createGame({ variant: "wallrush-2", mode: "device", starter: 0 });
    const feed = await client.follow(game.id);
    for await (const { ply } of feed.turns()) {
        if (ply === 6) await killServer();
        await feed.play(moves[ply], ply);
    }
    return [feed.game.moves, (await client.game(game.id)).moves];
}"""


async def test_a_page_on_another_origin_plays_through_a_restart(arrive, server, needs_redis):
    async def page(_):
        return web.Response(text='<link rel="icon" href="data:,">', content_type="text/html")

    app = web.Application()
    app.router.add_get("/", page)
    await (runner := web.AppRunner(app)).setup()
    await web.TCPSite(runner, "127.0.0.1", SITE_PORT).start()
    try:
        ada = await arrive(through=SITE)
    finally:
        await runner.cleanup()
    ada.excuse("ERR_CONNECTION_(REFUSED|RESET)|WebSocket")
    is_dead = asyncio.Event()
    await ada.page.expose_function("killServer", lambda: (server.kill(), is_dead.set()))

    playing = asyncio.create_task(ada.page.evaluate(PLAY, [server.url, RACE.split()]))
    await is_dead.wait()
    await asyncio.to_thread(server.start)
    assert await playing == [RACE.split()] * 2
