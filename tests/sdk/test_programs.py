"""What a program that lives on the SDK needs: many games, honest promises, and every route."""

import json
import re

from hedgerun.reference.openapi import openapi
from tests.sdk.conftest import RACE, run
from tests.support.world import SERVER_KEY


async def test_one_client_plays_50_games_at_once_on_one_socket(project, world):
    code = f"""
        let sockets = 0;
        globalThis.WebSocket = class extends WebSocket {{
          constructor(url) {{ super(url); sockets++; }}
        }};
        const client = new Client("{(await world.node()).url}");
        await client.signUp({{program: true}});
        const listening = new AbortController();
        const others = [client.listen, client.watchLobby].map((start) =>
          start.call(client, () => {{}}, listening.signal));
        const setup = {{variant: "wallrush-2", mode: "device", starter: 0}};
        const feeds = await Promise.all(Array.from({{length: 50}}, async () =>
          client.follow((await client.createGame(setup)).id)));
        const refusals = await Promise.all(feeds.map((feed, n) =>
          feed.play(n % 2 ? "e5" : "z9z").catch((refusal) => refusal.code)));
        console.log(refusals.every((one, n) => one === (n % 2 ? "illegal_step" : "bad_notation")));
        const race = "{RACE}".split(" ");
        await Promise.all(feeds.map(async (feed) => {{
          for await (const {{ ply }} of feed.turns()) await feed.play(race[ply], ply);
        }}));
        listening.abort();
        await Promise.all(others);
        const finished = feeds.filter(({{ game }}) => `${{game.moves}}` === `${{race}}`);
        console.log(sockets, finished.length);"""
    assert await run(project, code) == "true\n1 50\n"


async def test_more_games_than_a_socket_can_watch_and_two_feeds_of_one_all_get_prompts(
    project, world
):
    code = f"""
        const client = new Client("{(await world.node()).url}");
        await client.signUp();
        const games = await Promise.all(Array.from({{length: 101}}, () =>
          client.createGame({{mode: "device"}})));
        const feeds = await Promise.all([games[0], ...games].map(({{ id }}) => client.follow(id)));
        const prompts = await Promise.all(feeds.map((feed) => feed.turns().next()));
        console.log(prompts.filter(({{ value }}, n) => value.game === feeds[n].game.id).length);
        feeds[0].close();
        await feeds[1].play(feeds[1].prompt.legal[0]);
        for (const feed of feeds) feed.close();"""
    assert await run(project, code) == "102\n"


async def test_a_move_that_was_never_played_does_not_succeed(project, world):
    code = f"""
        const client = new Client("{(await world.node()).url}");
        await client.signUp();
        const {{ id }} = await client.createGame({{variant: "wallrush-2", mode: "device"}});
        const feed = await client.follow(id);
        const early = feed.play("a5h", 7);
        await early.catch(() => {{}});
        feed.close();
        const unsent = await client.follow(id);
        const plays = [early, unsent.play("a1h"), unsent.play("a3h")];
        unsent.close();
        plays.push(unsent.play("a1h"));
        for (const {{ reason }} of await Promise.allSettled(plays)) console.log(reason?.code);
        console.log((await client.game(id)).ply);"""
    assert (await run(project, code)).split() == ["stale_ply", *["closed"] * 3, "0"]


async def test_every_route_has_a_call(project):
    code = """
        const asked = new Set();
        const noCall = /^(constructor|request|follow|listen|watchLobby|quickMatch|answerTo)$/;
        async function callAll(owner) {
          for (let kind = owner.constructor; kind.prototype; kind = Object.getPrototypeOf(kind)) {
            for (const name of Object.getOwnPropertyNames(kind.prototype)) {
              const firsts = name === "people" ? ["follows", "blocks", "opponents"] : ["X"];
              if (!noCall.test(name)) for (const first of firsts) await owner[name](first, "X");
            }
          }
        }
        for (const kind of [Client, AdminClient]) {
          const client = new kind("http://127.0.0.1:1");
          const parts = Object.values(client).filter((value) => typeof value === "object");
          client.request = async (method, path) => asked.add(`${method} ${path.split("?")[0]}`);
          for (const owner of [client, ...parts]) await callAll(owner);
        }
        console.log(JSON.stringify([...asked]));"""
    routes = {
        f"{method.upper()} {re.sub('{.*?}', 'X', path)}"
        for path, operations in openapi()["paths"].items()
        for method in operations
    }
    assert set(json.loads(await run(project, code))) == routes


async def test_another_site_seats_its_user_and_moderates_them(project, world):
    url = (await world.node(server_key=SERVER_KEY)).url
    code = f"""
        const admin = new AdminClient("{url}", "{SERVER_KEY}");
        const {{ id, token }} = await admin.user("a/b?c", {{name: "Ada & Co"}});
        const table = {{variant: "wallrush-2", players: [id, null], starter: 0}};
        const game = await admin.createGame(table, "k"), again = await admin.createGame(table, "k");
        const ada = new Client("{url}", {{token}});
        await ada.move(game.id, 0, "e2");
        const found = await admin.players({{name: "a & c", after: null}});
        const [{{ move }}] = await ada.events(game.id);
        console.log(game.id === again.id, found.players.length, move);
        const qr = await ada.roomQrCode((await ada.openRoom()).code);
        const [{{ level }}] = await ada.leaderboard({{programs: true, limit: 1}});
        console.log(qr.includes("<svg"), level);
        await admin.changePlayer(id, {{banned: true}});
        await admin.user("a/b?c").catch(({{ code, cause }}) => console.log(code, cause));"""
    assert await run(project, code) == "true 1 e2\ntrue nightmare\nnot_allowed banned\n"
