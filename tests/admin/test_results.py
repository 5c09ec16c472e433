"""The cursor over finished games."""

import asyncio
from dataclasses import replace
from itertools import cycle

from prometheus_client import Histogram

from hedgerun.core.commands import End
from hedgerun.storage import recorder
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live.games.change import change_between
from tests.support.archives import duel, short_game, until_settled
from tests.support.players import PATIENCE_SECONDS, code_of, refusal
from tests.support.postgres import sql
from tests.support.table import Table
from tests.support.world import World, every_store

GAMES, AT_ONCE = 1_000, 100


async def finish_games(partition, count):
    """As a referee commits them. Playing each over HTTP would take several times as long."""
    table, now_ms = Table("wallrush-2", people=1), partition.clock.now_ms
    events = table.send(End())

    async def finish():
        setup = replace(table.game.setup, id=new_game_id(1))
        game = replace(table.game, setup=setup, turn_started_ms=now_ms())
        while True:
            times = {"decided_ms": now_ms(), "outages": partition.outages}
            if await partition.commit(change_between(None, game, events, expected=b"", **times)):
                return setup.id

    return await asyncio.gather(*(finish() for _ in range(count)))


async def test_1000_results_come_once_each_through_two_nodes_and_a_restart(
    redis_server, shared_postgres
):
    url = shared_postgres.new_database()
    async with World(redis_server.url, url) as world:
        nodes = [await world.node("game", "archive") for _ in range(2)]
        admins = cycle([await world.admin(node, patience=PATIENCE_SECONDS) for node in nodes])
        seconds = Histogram("commit", "Unused.", registry=None)
        partition = world.idle_node().storage.open_partition(0, "test", seconds)
        ended, read, cursor = [], [], None
        while len(read) < GAMES:
            if len(ended) < GAMES and len(ended) - len(read) <= AT_ONCE:
                ended += await finish_games(partition, AT_ONCE)
                if len(ended) == GAMES // 2:  # while the nodes have results in hand
                    await asyncio.gather(*(node.stop() for node in nodes))
                    for node in nodes:
                        await world.node("game", "archive", port=node.port)
            page = await next(admins).results(after=cursor, limit=70)
            read += [result.game for result in page.results]
            cursor = page.next
            await asyncio.sleep(0.01)
        await until_settled(world.nodes[-1])
        assert (len(set(ended)), sorted(read)) == (GAMES, sorted(ended))
        assert dict(await next(admins).results(after=cursor)) == {"results": [], "next": cursor}


@every_store
async def test_a_result_says_who_won_and_a_cursor_outlives_a_wiped_redis(world):
    node, admin = await world.node(), await world.admin()
    ada, bo = await world.players(2)
    start = (await admin.results()).next
    game = await duel(ada, bo)
    await until_settled(node)
    await node.storage.recorder.record(game.id)  # once more
    await until_settled(node)
    page = await admin.results(after=start)
    (result,) = page.results
    winner = result.seats[result.result.winner]
    assert (result.game, winner.player, winner.rating.before) == (game.id, ada.id, 1500)
    await node.store.client.flushall()
    later = await short_game(await world.player())
    await until_settled(node)
    assert [one.game for one in (await admin.results(after=page.next)).results] == [later.id]


async def test_a_reader_cannot_skip_a_game_whose_writer_commits_late(
    redis_server, database_url, monkeypatch
):
    async with World(redis_server.url, database_url) as world:
        node, admin = await world.node("game"), await world.admin()
        ada = await world.player()
        slow, quick = [(await short_game(ada)).id for _ in range(2)]
        has_saved, may_commit, save_games = asyncio.Event(), asyncio.Event(), recorder.save_results

        async def save_and_wait(connection, finished):
            saved = await save_games(connection, finished)
            if finished[0].game.setup.id == slow:
                has_saved.set()
                await may_commit.wait()
            return saved

        monkeypatch.setattr(recorder, "save_results", save_and_wait)
        other = await world.node("matchmaker")
        first = asyncio.create_task(node.storage.recorder.record(slow))
        await has_saved.wait()
        second = asyncio.create_task(other.storage.recorder.record(quick))
        await asyncio.wait([second], timeout=0.2)
        early = await admin.results()
        may_commit.set()
        await asyncio.gather(first, second)
        late = await admin.results(after=early.next)
        assert [one.game for one in early.results + late.results] == [slow, quick]


async def test_a_cursor_from_before_a_restore_is_refused_rather_than_skipping(world, tmp_path):
    node = await world.node(database_url=(url := f"sqlite:///{tmp_path}/a"))
    ada, admin = await world.player(), await world.admin()
    await short_game(ada), await until_settled(node)
    cursor = (await admin.results()).next
    await sql(url, "DELETE FROM games"), await sql(url, "DELETE FROM seats")
    assert (await admin.results(after=cursor)).next == cursor  # as when it has grown too old
    await sql(url, "UPDATE archive SET last_game = 0")
    assert (await refusal(admin.results(after=cursor))).cause == "cursor_lost"
    await short_game(ada), await until_settled(node)
    for lost in (cursor, "r1800000000000000"):
        assert (await refusal(admin.results(after=lost))).cause == "cursor_lost"
    for wrong in ("7", "a" + "9" * 30 + ".0", "é"):
        assert await code_of(admin.results(after=wrong)) == "bad_request"
