"""The packed SDK, in Node.js and under TypeScript. tests/web/test_sdk.py has it in a page."""

import asyncio
import json
import re
import shutil
import subprocess
import sys

import pytest
from aiohttp import web

from hedgerun.client import Client
from tests.sdk.conftest import RACE, ROOT, SDK, TSC, node, script
from tests.support.answers import delivering_late, losing_first_answers
from tests.support.processes import Hedgerun, free_port
from tests.support.programs import printed_by

PAGE = (ROOT / "docs/sdk.md").read_text(encoding="utf-8")
needs_typescript = pytest.mark.skipif(not TSC.exists(), reason="needs TypeScript from npm")


async def test_the_manuals_program_prints_what_the_manual_says(project, world):
    ((code, printed),) = re.findall(r"(?s)```js\n(.*?)```\n\n```text\n(.*?)```", PAGE)
    code = code.replace("http://127.0.0.1:8080", (await world.node()).url + "/")
    assert await printed_by(await node(project, "--input-type=module", "-e", code)) == printed


async def test_two_of_the_example_meet_in_a_quick_match_and_race(project, world):
    example = shutil.copy(ROOT / "examples/sdk_racer.mjs", project)
    url = (await world.node()).url
    racers = [await node(project, example, url) for _ in range(2)]
    first, second = await asyncio.gather(*map(printed_by, racers))

    game = await (await world.client()).game(re.search(r"/g/(\S+)", first)[1])
    assert first == second
    assert first.endswith(f"Winner: seat {game.result.winner} (goal)\n")
    assert [seat.program for seat in game.seats] == [True, True]
    assert len((project / "sdk_racer.mjs").read_text().splitlines()) < 30


async def test_a_player_gets_each_game_of_a_tournament_that_another_client_runs(project, world):
    code = f"""
        const clients = [0, 1, 2, 3].map(() => new Client("{(await world.node()).url}"));
        const ids = await Promise.all(clients.map(async (one) => (await one.signUp()).id));
        const [{{ tournaments: cups }}, ada, bo, cy] = clients;
        const plan = {{ name: "Cup", variant: "wallrush-2", format: "swiss", break_seconds: null }};
        const {{ id }} = await cups.create({{ ...plan, rounds: 3, turn_seconds: 600 }});
        for (const [name, one] of Object.entries({{ ada, bo, cy }}))
          await one.tournaments.join(id, name);
        await cups.remove(id, ids[3]);
        await cups.start(id);

        let round = 0;
        for await (const game of bo.tournaments.games(id)) {{
          const {{ seats }} = await bo.game(game);
          await cups.setPlaces(id, game, seats.map(({{ name }}) => (name === "ada" ? 1 : 2)));
          if (++round === 1) await cups.nextRound(id, round);
          else await ada.tournaments.withdraw(id).then(() => cups.end(id));
        }}
        const [first, ...others] = (await cups.read(id, {{ top: 1 }})).standings;
        const {{ name, points, active }} = first;
        console.log(round, (await cups.rounds(id)).length, name, points, active, others);
        // A game ends, and is recorded, a moment after its places are set.
        const recorded = async () => (await cups.records(id)).split("wallrush-2").length - 1;
        while (await recorded() < 2);
        console.log((await cups.standingsCsv(id)).includes("1,ada,2"), await recorded());
        console.log((await bo.tournaments.own()).tournaments.map(({{ rank }}) => rank));"""
    printed = await printed_by(await node(project, *script(code)))
    assert printed == "2 2 ada 2 false []\ntrue 2\n[ 2 ]\n"


async def test_players_meet_through_the_lobby_and_then_follow_and_block(project, world):
    code = f"""
        const [ada, bo, visitor] = [0, 1, 2].map(() => new Client("{(await world.node()).url}"));
        const [{{ id: adaId }}, {{ id: boId }}] =
          [await ada.signUp({{name: "Ada"}}), await bo.signUp({{name: "Bo"}})];
        const watching = new AbortController();
        const seen = new Promise((resolve) =>
          visitor.watchLobby(({{ challenges: [one] }}) => one && resolve(one), watching.signal));
        const answer = ada.answerTo((await ada.challenge({{listed: true, rated: true}})).id);
        const accepted = await bo.accept((await seen).id);
        watching.abort();
        const game = await visitor.game((await answer).game);
        console.log(game.id === accepted.game, game.mode, game.rated);

        const refused = ada.answerTo((await ada.challenge({{to: boId}})).id);
        await bo.decline((await bo.challenges()).incoming[0].id);
        const withdrawn = await ada.cancel((await ada.challenge({{}})).id);
        console.log((await refused).status, withdrawn.status, (await bo.lobby()).rooms);

        const names = async (list) => (await bo.people(list)).map(({{ name }}) => name).join();
        for (const change of ["followPlayer", "unfollowPlayer", "block", "unblock"]) {{
          await bo[change](adaId);
          const {{ blocked }} = await bo.relation(adaId);
          console.log(`${{await names("follows")}}/${{await names("blocks")}}/${{blocked}}`);
        }}"""
    assert (await printed_by(await node(project, *script(code)))).splitlines() == [
        "true challenge true",
        "declined cancelled []",
        *("Ada//false", "//false", "/Ada/true", "//false"),
    ]


async def test_a_move_that_is_made_while_the_server_is_dead_is_played_once(
    project, needs_redis, tmp_path
):
    with Hedgerun(data_dir=tmp_path, bot_workers=1) as server:
        code = f"""
            const client = new Client("{server.url}");
            await client.signUp();
            const setup = {{variant: "wallrush-2", mode: "device", starter: 0}};
            const game = await client.createGame(setup);
            const feed = await client.follow(game.id);
            for await (const {{ ply }} of feed.turns()) {{
              if (ply === 6) {{
                console.log(game.id);
                for await (const _ of process.stdin);
              }}
              await feed.play("{RACE}".split(" ")[ply], ply);
            }}
            console.log(JSON.stringify([feed.game, feed.log.map((event) => event.seq)]));"""
        program = await node(project, *script(code))
        game_id = (await program.stdout.readline()).decode().strip()
        server.kill()
        program.stdin.close()
        ending = asyncio.create_task(printed_by(program))
        await asyncio.to_thread(server.start)
        kept, numbers = json.loads(await ending)
        async with Client(server.url) as client:
            game = await client.game(game_id)

    assert game.moves == RACE.split()
    assert [number for number in numbers if number] == list(range(1, game.seq + 1))
    truth = game.model_dump(mode="json")
    assert kept | {"seats": None} == {name: truth[name] for name in kept} | {"seats": None}
    assert [seat["pawn"] for seat in kept["seats"]] == ["e9", "d3"]


async def test_what_is_sent_again_after_a_lost_answer_is_made_once(project, world):
    async with losing_first_answers(world.http, (await world.node()).url) as (url, lost):
        code = f"""
            const client = new Client("{url}");
            const player = await client.signUp();
            const [game, room] = await Promise.all([
                client.createGame({{mode: "device"}}), client.request("POST", "/v1/rooms"),
            ]);
            console.log(player.id, game.id, room.code);"""
        made = (await printed_by(await node(project, *script(code)))).split()

    assert sorted(made) == sorted(answer.get("id") or answer["code"] for answer in lost)


async def test_each_refusal_names_its_cause_and_lets_the_program_end(project, world):
    url = (await world.node()).url
    code = f"""
        const say = (error) => console.log(error instanceof Refusal, error.code);
        const client = new Client("{url}");
        await client.quickMatch().catch(say);
        await client.follow("no/such game").catch(say);
        const astray = new Client("http://127.0.0.1:{free_port()}", {{patienceMs: 0}});
        await astray.quickMatch().catch(say);
        await client.signUp();
        const {{ id }} = await client.createGame({{variant: "wallrush-2", mode: "device"}});
        const feed = await client.follow(id);
        let tries = 0;
        for await (const _ of feed.turns()) {{
          if (tries++) break;
          await feed.play("e5").catch(say);
        }}
        const stranger = await new Client("{url}", {{token: "wrong"}}).follow(id);
        await stranger.turns().next().catch(say);
        const wrong = new Client("{url}", {{token: "wrong"}});
        await wrong.listen(console.log, new AbortController().signal).catch(say);"""
    codes = ["unauthorized", "unknown_game", "unreachable", "illegal_step", *["unauthorized"] * 2]
    assert await printed_by(await node(project, *script(code))) == "".join(
        f"true {code}\n" for code in codes
    )


async def test_it_passes_over_what_a_later_server_adds(project, world):
    game = (await (await world.player()).play_on_one_device("wallrush-2")).model_dump(mode="json")
    later = [
        {"type": "welcome", "player": None},
        {"type": "weather", "sky": "grey"},
        {"type": "cheered", "game": game["id"], "seq": 1},
        {"type": "ended", "seq": 2, "result": {"winner": None, "reason": "rain"}, "wet": True},
    ]

    async def socket(request):
        await (answer := web.WebSocketResponse()).prepare(request)
        await answer.receive()
        for message in later:
            await answer.send_json(message)
        async for _ in answer:
            pass
        return answer

    async def read_game(_):
        return web.json_response(game)

    app = web.Application()
    app.add_routes([web.get("/v1/ws", socket), web.get("/v1/games/{id}", read_game)])
    await (runner := web.AppRunner(app)).setup()
    world.push_async_callback(runner.cleanup)
    await web.TCPSite(runner, "127.0.0.1", port := free_port()).start()
    code = f"""
        const feed = await new Client("http://127.0.0.1:{port}").follow("any");
        await feed.turns().next();
        console.log(feed.game.seq, feed.game.result.reason);"""
    assert await printed_by(await node(project, *script(code))) == "2 rain\n"


@needs_typescript
def test_its_types_pass_a_strict_check_and_catch_mistakes(project):
    (project / "use.ts").write_text("""
        import { AdminClient, Client, Refusal, type Feed, type Game } from "hedgerun";
        const client = new Client("http://127.0.0.1:8080", { token: "t" });
        const feed: Feed = await client.follow(await client.quickMatch("wallrush-2"), {
          onHappening: (event) => event.type === "moved" && event.move.length,
          onFailure: (refusal: Refusal) => refusal.code.length,
        });
        for await (const prompt of feed.turns()) await feed.play(prompt.legal[0], prompt.ply);
        const game: Game = feed.game;
        const rating: number = (await client.leaderboard({ programs: true }))[0].rating;
        // @ts-expect-error
        await new AdminClient("http://127.0.0.1:8080", "key").changePlayer("id", { banned: "yes" });
        const left: number | null = feed.clock.turnMs;
        // @ts-expect-error
        game.seats[0].pawn.length;
        // @ts-expect-error
        await client.createGame({ mode: "quick" });
        // @ts-expect-error
        (await client.game("id")).no_such_field;
    """)
    flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2023"]
    checked = subprocess.run([TSC, *flags, "use.ts"], cwd=project, capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")


@needs_typescript
def test_its_types_are_those_of_todays_server_and_code(tmp_path):
    subprocess.run([sys.executable, ROOT / "docs/write_sdk_types.py", tmp_path], check=True)
    fresh, kept = (
        {file.name: file.read_text(encoding="utf-8") for file in folder.iterdir()}
        for folder in (tmp_path, SDK / "types")
    )
    assert kept == fresh, "Run `make reference`."


async def test_a_host_locks_a_room_resigns_one_game_and_ends_another(project, world):
    code = f"""
        const client = new Client("{(await world.node()).url}");
        await client.signUp();
        for (const finish of ["resign", "endGame"]) {{
          const {{ code }} = await client.request("POST", "/v1/rooms", {{variant: "wallrush-2"}});
          const {{ locked }} = await client.changeRoom(code, {{locked: true}});
          const {{ game }} = await client.request("POST", `/v1/rooms/${{code}}/start`);
          console.log(locked, (await client[finish](game)).result.reason);
        }}"""
    assert await printed_by(await node(project, *script(code))) == "true resigned\ntrue abandoned\n"


async def test_a_draw_is_agreed_and_a_refused_phrase_costs_no_connection(project, world):
    server = await world.node(rate_limits=True)
    ada, bo = await world.players(2)
    game = await world.room_game("wallrush-2", [ada, bo])
    await bo.offer_draw(game.id)
    code = f"""
        const client = new Client("{server.url}", {{token: "{ada.token}"}});
        const heard = [];
        const {{ promise, resolve }} = Promise.withResolvers();
        const feed = await client.follow("{game.id}", {{
          onMessage({{ type }}) {{
            if (type === "clock") for (let n = 0; n < 11; n++) feed.say("oops");
          }},
          onPhrase: ({{ phrase }}) => heard.push(phrase),
          onPhraseRefused: resolve,
        }});
        const {{ code }} = await promise;
        console.log(code, heard.length, feed.isCutOff, feed.game.draw_offered_by);
        await client.declineDraw(feed.game.id);
        await client.offerDraw(feed.game.id);
        while (feed.game.draw_offered_by !== 0) await new Promise((go) => setTimeout(go, 5));
        feed.close();"""
    assert await printed_by(await node(project, *script(code))) == "rate_limited 10 false 1\n"
    assert (await bo.offer_draw(game.id)).result.reason == "agreed"


async def test_a_request_that_arrives_late_does_not_replace_the_recovery_code(project, world):
    ada = await world.player()
    async with delivering_late(world.http, world.nodes[0].url, "/v1/players/me/recovery") as url:
        program = f"""
            import {{ Client }} from "hedgerun";
            const ada = new Client("{url}", {{ token: "{ada.token}" }});
            console.log((await ada.newRecoveryCode()).code);
        """
        code = await printed_by(await node(project, "--input-type=module", "-e", program))
    assert (await ada.check_code(code)).id == ada.id
