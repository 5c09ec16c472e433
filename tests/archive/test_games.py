"""A finished game goes into SQL, leaves Redis, and reads as before."""

import asyncio
import random
import time
from dataclasses import replace
from functools import partial

from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.database.results import save_results
from hedgerun.storage.formats.finished import Cursor, FinishedGame
from hedgerun.storage.formats.games import pack_events
from hedgerun.storage.formats.stream_entries import Finished
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live import keys
from tests.support.archives import all_of_redis, duel, short_game, until_out_of_redis, until_settled
from tests.support.players import code_of, eventually
from tests.support.postgres import sql
from tests.support.table import random_table
from tests.support.world import every_store

PARTITION = keys.PartitionKeys(0)


async def every_reading(client, game_id):
    reads = [client.game(game_id), client.events(game_id), client.record(game_id)]
    return await asyncio.gather(*reads)


async def save(node, *finished):
    saving = partial(save_results, finished=finished, changes_ratings=False)
    await node.storage.database.write(saving)


@every_store
async def test_a_game_stays_in_redis_until_sql_has_it_and_then_reads_the_same(world):
    node = await world.node("game", "matchmaker")
    ada, bo = await world.player("Zoë"), await world.player("李雷")
    game = await world.room_game("pointrush-2", [ada, bo])
    await ada.move(game.id, 0, "f2"), await bo.leave(game.id)
    before = await every_reading(ada, game.id)
    assert await node.store.call("TTL", PARTITION.game(game.id)) == -1

    await world.node("archive", hot_seconds=0)
    await until_out_of_redis(node, game.id)

    for server in (node, await world.node("game")):
        assert await every_reading(await world.client(server), game.id) == before
    assert (await world.watching(game)).snapshot == before[0].model_dump()


@every_store
async def test_every_kind_of_game_comes_back_from_sql_unchanged(world):
    node = await world.node("game")
    tables = [table for table in map(random_table, range(30)) if table.game.result]
    for player in {player for table in tables for player in table.game.setup.players}:
        await sql(
            world.database_url,
            f"INSERT INTO players (id, name, program, seen_ms) VALUES ('{player}', '', FALSE, 0)",
        )
    games = [
        FinishedGame(
            replace(table.game, setup=replace(table.game.setup, id=new_game_id(1))),
            (),
            pack_events(table.events),
        )
        for table in tables
    ]

    await save(node, *games)

    assert len(games) > 20
    assert [one async for one in node.storage.finished_games.all()] == sorted(
        games, key=lambda one: Cursor.at(one.game)
    )


async def test_commands_to_a_game_that_has_left_redis_get_the_same_answers(world):
    node = await world.node(hot_seconds=0)
    ada, bo, cy = await world.players(3)
    game = await world.room_game("pointrush-2", [ada, bo])
    moved = await ada.move(game.id, 0, "f2")
    over = await bo.leave(game.id)
    await until_out_of_redis(node, game.id)

    assert await ada.move(game.id, 0, "f2") == moved
    assert await code_of(ada.move(game.id, 1, "f3")) == "game_over"
    assert await code_of(cy.leave(game.id)) == "not_your_seat"
    assert await ada.leave(game.id) == over
    assert [member.player for member in (await ada.play_again(game.id)).members] == [ada.id]
    assert await code_of(ada.game(new_game_id(1))) == "unknown_game"
    assert not await node.store.call("EXISTS", PARTITION.game(game.id), PARTITION.log(game.id))


async def test_an_archived_game_stays_in_redis_for_the_set_time(world):
    node = await world.node(hot_seconds=500)
    ada, bo = await world.players(2)
    game = await duel(ada, bo)
    await until_settled(node)
    await ada.leave(game.id)  # a commit after the end must not take the expiry off

    for name in (PARTITION.game(game.id), PARTITION.log(game.id)):
        assert 400 < await node.store.call("TTL", name) <= 500


async def test_nothing_of_a_game_is_left_in_redis_once_it_has_left(world):
    node = await world.node(hot_seconds=0)
    game = await short_game(await world.player())
    await until_settled(node)
    (receipt,) = await node.store.call("KEYS", "*:receipt:*")  # for a request that comes again
    assert await node.store.call("PTTL", receipt) > 0
    await node.store.call("DEL", receipt)
    assert game.id not in await all_of_redis(node)


@every_store
async def test_a_game_is_archived_once_however_often_its_entries_come(world):
    node, _ = await world.node(), await world.node()
    ada, bo = await world.players(2)
    game = await duel(ada, bo)
    for _ in range(5):
        send(again := Transaction(), PARTITION.results, Finished(game=game.id))
        await again.commit(node.store)
    await until_settled(node)

    url = world.database_url
    assert await sql(url, "SELECT number, id FROM games") == [(1, game.id)]
    assert await sql(url, "SELECT sum(won), sum(lost) FROM tallies") == [(1, 1)]
    assert await sql(url, "SELECT games FROM ratings") == [(1,), (1,)]


async def test_history_goes_past_a_thousand_games(world):
    node = await world.node()
    ada = await world.player()
    recent = [await short_game(ada) for _ in range(3)]
    await ada.me()
    model, chance = await node.storage.finished_games.read(recent[0].id), random.Random(1)
    old = [
        model._replace(
            game=replace(
                model.game,
                setup=replace(model.game.setup, id=new_game_id(1)),
                turn_started_ms=10**12 + chance.randrange(200),  # many end together
            )
        )
        for _ in range(1_050)
    ]
    await save(node, *old, model)

    ids, cursor = [], None
    while not ids or cursor:
        page = await ada.history(ada.id, before=cursor, limit=100 if ids else 2)
        ids, cursor = ids + [game.id for game in page.games], page.next

    in_order = sorted(((one.game.turn_started_ms, one.game.setup.id) for one in old), reverse=True)
    assert ids == [game.id for game in reversed(recent)] + [game_id for _, game_id in in_order]


@every_store
async def test_the_archive_keeps_games_for_good_unless_a_limit_is_set(world):
    node = await world.node()
    ada = await world.player()
    game, _ = await short_game(ada), await until_settled(node)
    new = await node.storage.finished_games.read(game.id)
    setup, long_ago_ms = replace(new.game.setup, id=new_game_id(1)), round(time.time() - 4e7) * 1000
    await save(
        node, new, new._replace(game=replace(new.game, setup=setup, turn_started_ms=long_ago_ms))
    )
    assert (await ada.game(setup.id)).result

    limited = await world.client(await world.node(history_days=400))

    async def is_removed():
        return await sql(world.database_url, "SELECT DISTINCT game FROM seats") == [(1,)]

    assert await code_of(limited.game(setup.id)) == "unknown_game"
    await eventually(is_removed)
    assert len((await ada.history(ada.id)).games) == 1


async def test_a_damaged_game_stays_in_redis_and_holds_up_no_other(world):
    node = await world.node("game")
    ada = await world.player()
    damaged, sound = await short_game(ada), await short_game(ada)
    await node.store.call("HSET", PARTITION.game(damaged.id), "state", b"\xc1")

    await world.node("archive", hot_seconds=0)

    await until_out_of_redis(node, sound.id)
    assert await sql(world.database_url, "SELECT id FROM games") == [(sound.id,)]
    assert await node.store.call("TTL", PARTITION.game(damaged.id)) == -1


async def test_a_watcher_whose_node_missed_the_end_hears_it_from_the_archive(world, monkeypatch):
    monkeypatch.setattr("hedgerun.game.referee.node.LOOK_SECONDS", 0.05)
    monkeypatch.setattr("hedgerun.game.referee.cache.GameCache._hear", lambda *_: None)
    await world.node(hot_seconds=0)
    deaf, ada = await world.node("game"), await world.player()
    wire = await world.watching(game := await ada.play_on_one_device(), node=deaf)

    await ada.leave(game.id)

    assert (await wire.expect("ended"))["result"]["reason"] == "abandoned"
