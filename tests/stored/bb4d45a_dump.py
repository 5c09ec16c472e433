"""How the two `bb4d45a-….json` were made. It runs only on that release, from its checkout:

    PYTHONPATH=. .venv/bin/python THIS_FILE [archive]

The store is dumped with a backlog. The release then works that off, and its answers are kept too.
"""

import asyncio
import json
import sys
import tempfile
import time
from contextlib import ExitStack
from unittest.mock import AsyncMock, patch

from hedgerun.game.results.recorder import Recorder
from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.process.logs import configure_logs
from hedgerun.storage import keys
from hedgerun.storage.archive import tables
from hedgerun.storage.formats.ratings import Rating, RatingKey
from hedgerun.storage.players.guests import Guests
from hedgerun.storage.ratings import Ratings
from tests.stored.archive_dump import _rows
from tests.stored.dump import commands_of
from tests.support.archives import duel, short_game, until_settled
from tests.support.world import SERVER_KEY, World

SETTINGS = {"server_key": SERVER_KEY, "partitions": 2, "turn_seconds": 604_800}
NAMES = ("ada", "bo", "gone", "going", "banned", "rude", "reformed", "older", "veteran")


async def room_duel(first, second, **options):
    room = await first.open_room("wallrush-2", **options)
    await second.join_room(room.code)
    return (await first.start_room(room.code)).game


async def finished_room_duel(winner, loser, **options):
    return (await loser.leave(await room_duel(winner, loser, **options))).id


async def make(database_url):
    async with World("memory://", database_url) as world:
        node = await world.node("game", "matchmaker", **SETTINGS)
        store, admin = node.store, await world.admin(node)
        people = {name: await world.player(name.title()) for name in NAMES}
        ada, bo, gone, going, banned, rude, reformed, older, veteran = people.values()
        archive = database_url and await world.node("archive", hot_seconds=0, **SETTINGS)
        games, codes, rooms = {}, {"recovery": await ada.new_recovery_code()}, {}

        async def settle():
            if archive:
                await until_settled(node)
            else:
                await asyncio.sleep(3)

        async def add_device(name, owner):
            people[name] = await world.client(node)
            await people[name].sign_in((await owner.new_link()).code)

        await add_device("phone", ada), await add_device("removed", ada)
        await add_device("older_removed", older)
        phone = await node.storage.players.sign_in(people["phone"].token)
        codes["cookie"] = await node.storage.devices.cookie(phone, "", "curl/8.5.0")
        established = Rating(rating=1540, deviation=70, games=30)
        await node.storage.ratings._put_back({RatingKey(veteran.id, "pointrush-2"): established})
        games["archived"] = (await duel(ada, gone)).id
        games["veteran"] = (await duel(veteran, going)).id
        games["own"] = (await short_game(ada)).id
        games["listed"] = await finished_room_duel(ada, rude, listed=True)
        games["unlisted"] = await finished_room_duel(reformed, ada)
        given = await bo.play_computers("wallrush-2", seat=0, clock=False, moves=["e2", "e8"])
        games["given"] = (await bo.leave(given.id)).id
        user = await admin.user("site-7", "Site")
        first_visit = await admin.user("site-8", "Before")
        table = await admin.create_game("wallrush-2", [user.id, None], idempotency_key="first")
        games["ended"] = (await admin.end_game(table.id)).id
        await admin.change_player(reformed.id, name="Forced")
        await asyncio.sleep(2.5)
        await reformed.rename("Chosen")
        games["chosen"] = await finished_room_duel(reformed, bo)
        earlier = [one for one in await commands_of(store.client) if one[1].endswith(":guest")]
        old_record = await store.get(keys.guest(older.id))
        await older.remove_device((await older.devices())[1].id)
        await gone.erase()
        await settle()
        if archive:  # SQL has these games, and Redis still does
            await archive.stop()
            archive = await world.node("archive", hot_seconds=86_400, **SETTINGS)
        games["hot"] = (await duel(rude, going)).id
        await settle()
        cursor = (await admin.results()).next

        # From here on, SQL hears of nothing.
        with ExitStack() as patches:
            if archive:
                await archive.stop()
                await store.call("SET", keys.guest(older.id), old_record)
            patches.enter_context(patch.object(Guests, "_make_it_last", AsyncMock()))
            people["newcomer"] = newcomer = await world.player("Newcomer")
            games["counted"] = (await duel(newcomer, ada)).id
            await bo.rename("李雷"), await reformed.new_recovery_code()
            await ada.remove_device((await ada.devices())[2].id)
            codes["link"] = (await ada.new_link()).code
            first = await rude.play_on_one_device("wallrush-2", clock=True)
            await rude.move(first.id, 0, first.legal[0])
            games["after_takeback"] = (await rude.take_back(first.id, 1)).id
            games["of_banned"] = await room_duel(banned, veteran)
            games["of_going"] = await room_duel(going, reformed)
            games["live"] = await room_duel(ada, rude)
            waiting = await bo.play_computers("wallrush-2", seat=1, starter=0, clock=True)
            games["computers_turn"] = waiting.id
            await admin.put_notice("Back soon")
            await asyncio.sleep(0.5)

            # Nor is any result counted.
            away = AsyncMock(side_effect=UnavailableError)
            patches.enter_context(patch.object(Recorder, "record", away))
            games["uncounted"] = (await duel(bo, ada)).id
            games["uncounted_of_going"] = (await duel(ada, going)).id
            first = await older.play_on_one_device("wallrush-2", clock=True)
            await older.move(first.id, 0, first.legal[0])
            games["after_cut_takeback"] = cut = (await older.take_back(first.id, 1)).id
            names = keys.PartitionKeys(int(cut.rpartition("-")[2]))
            matchmaker = await world.node("matchmaker", **SETTINGS)
            await node.stop()
            await store.client.delete(names.game(cut), names.log(cut))
            await store.client.zrem(names.deadlines, cut)

            # Nor is a game created, or a revocation carried out.
            one, two = [await world.client(matchmaker, who.token) for who in (newcomer, older)]
            await one.queue("pointrush-2")
            games["seated"] = await two.quick_match("pointrush-2")
            host = await world.client(matchmaker, rude.token)
            rooms["waiting"] = (await host.open_room("pointrush-4")).code
            for member in (banned, going):
                await (await world.client(matchmaker, member.token)).join_room(rooms["waiting"])
            await matchmaker.stop()
            storage = world.idle_node(**SETTINGS).storage
            await storage.players.erase(going.id), await storage.players.erase(first_visit.id)
            await storage.administration.moderate(banned.id, None, True)
            await storage.administration.moderate(rude.id, "Polite", None)
            _, returned = await storage.administration.sign_in_user("site-8", "After")

        tokens = {name: client.token for name, client in people.items()}
        tokens |= {"user": user.token, "first_visit": first_visit.token, "returned": returned}
        dump = {"tokens": tokens, "codes": codes, "games": games, "rooms": rooms, "cursor": cursor}
        dump["earlier"] = earlier
        if archive:
            database, every = storage.archive.database, tables.metadata.tables
            dump["revision"] = tables.REVISION
            dump["tables"] = {name: await _rows(database, table) for name, table in every.items()}
            await storage.archive.close()
        commands = await commands_of(storage.store.client)

        names = ("game", "matchmaker", "archive") if archive else ("game", "matchmaker")
        node = await world.node(*names, **SETTINGS)
        await asyncio.sleep(8)
        return dump | {"answers": await answers(world.http, node.url, dump), "commands": commands}


async def answers(http, url, dump):
    """Each is who asks, the path, the status and the body."""
    found = []

    async def ask(who, path):
        token = dump["tokens"].get(who, SERVER_KEY)
        async with http.get(url + path, headers={"Authorization": f"Bearer {token}"}) as answer:
            is_json = answer.content_type.endswith("json")
            body = await (answer.json() if is_json else answer.text())
            if is_json:
                body.pop("legal", None)  # long, and it follows from the moves
            found.append([who, path, answer.status, body if answer.ok else body["code"]])
            return answer.ok

    for who, token in dump["tokens"].items():
        if await ask(who, "/v1/players/me") and who != "phone":
            await ask(who, "/v1/players/me/devices")
            for part in ("games", "statistics"):
                await ask(who, f"/v1/players/{token.partition('.')[0]}/{part}")
    for game in dump["games"].values():
        await ask("ada", f"/v1/games/{game}")
    for path in ("players/me/export", "leaderboard?variant=pointrush-2"):
        await ask("ada", f"/v1/{path}")
    for part in ("events", "record"):
        await ask("ada", f"/v1/games/{dump['games']['archived']}/{part}")
    await ask("rude", f"/v1/rooms/{dump['rooms']['waiting']}")
    for path in ("notice", "players?limit=100", "results"):
        await ask("operator", f"/v1/admin/{path}")
    return found


if __name__ == "__main__":
    configure_logs()  # which keeps them off standard output
    now = time.time
    time.time = lambda: now() - 400 * 86_400  # so that no test passes only while the dump is new
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(Ratings, "tidy", AsyncMock()),  # it may drop a rating that a result needs
        patch("hedgerun.matchmaker.pairing._FIRST_REACH", 10_000),
    ):
        made = asyncio.run(make(f"sqlite:///{folder}/archive" if sys.argv[1:] else None))
    print(json.dumps(made).replace('], ["', '],\n["'))
