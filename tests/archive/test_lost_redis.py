"""Redis is emptied or put back to an older copy. Nothing that lasts is lost, or undone."""

import asyncio
import shutil
from contextlib import suppress
from functools import partial

import pytest

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.wall_clock import wall_ms
from hedgerun.storage import player_cache
from hedgerun.storage.database import outbox
from hedgerun.storage.database.results import save_results
from hedgerun.storage.formats.players import CachedPlayer
from hedgerun.storage.live import keys
from tests.support.archives import duel, until_no_trace, until_settled
from tests.support.players import code_of, eventually, refusal
from tests.support.postgres import sql
from tests.support.processes import RedisServer, free_port
from tests.support.world import SERVER_KEY, World, every_store

VARIANT = "pointrush-2"

pytestmark = pytest.mark.usefixtures("any_two_are_paired")


class RedisWithACopy(RedisServer):
    def __init__(self, folder):
        super().__init__(folder)
        self._file, self._copy = folder / "dump.rdb", folder / "copy"

    def copy(self):
        self.call("SAVE")
        shutil.move(self._file, self._copy)
        self._copied_ms = wall_ms()

    async def go_back(self):
        """As an operator does it, who takes longer than a pause that the server does not notice."""
        self.kill()
        shutil.copy(self._copy, self._file)
        await asyncio.sleep(max(self._copied_ms + 1_600 - wall_ms(), 100) / 1000)
        await asyncio.to_thread(self.start)


@pytest.fixture
def no_stall_is_an_outage():
    """Here the real limit holds."""


@pytest.fixture(autouse=True)
def sql_is_waited_for(monkeypatch):
    """A server goes by what Redis says if SQL is slow, and here Redis is wrong."""
    monkeypatch.setattr(player_cache, "_PATIENCE_SECONDS", 60)
    monkeypatch.setattr("hedgerun.game.referee.rollback_check._PATIENCE_SECONDS", 60)


@pytest.fixture
async def copied(needs_redis, tmp_path):
    with RedisWithACopy(tmp_path) as redis:
        async with World(redis.url) as world:
            await world.node(server_key=SERVER_KEY)
            yield world, redis


@every_store
async def test_after_redis_is_emptied_all_that_lasts_is_there_and_nothing_that_was_revoked(world):
    node = await world.node()
    ada, bo, gone = await world.players(3)
    phone, old_code = await world.client(), await ada.new_recovery_code()
    await phone.sign_in(old_code)
    game, _ = await duel(ada, bo), await duel(gone, bo)
    await ada.rename("Ada")
    code = await ada.new_recovery_code()
    await ada.remove_device((await ada.devices())[1].id)
    await gone.erase()
    link = await ada.new_link()

    async def everything():
        reads = [ada.me(), ada.devices(), ada.game(game.id), ada.history(bo.id), ada.export()]
        return await asyncio.gather(*reads, ada.leaderboard(VARIANT), ada.statistics(bo.id))

    before = await everything()
    await node.store.client.flushall()

    assert await everything() == before
    assert await code_of(phone.me()) == await code_of(gone.me()) == "unauthorized"
    assert await code_of(phone.sign_in(old_code)) == "unauthorized"
    assert [(await phone.sign_in(one)).name for one in (code, link.code)] == ["Ada"] * 2
    await duel(bo, ada)
    assert (await ada.me()).ratings[VARIANT].games == 2
    assert await eventually(lambda: node.store.get(keys.DATABASE))


async def test_an_older_redis_undoes_no_revocation(copied):
    world, redis = copied
    admin, phone, cy = await world.admin(), await world.client(), await world.player()
    ada, troll, gone = [await world.player(name) for name in ("Ada", "Rude", "Quentina")]
    await phone.sign_in((await ada.new_link()).code)
    link, old_code = await ada.new_link(), await ada.new_recovery_code()
    await duel(gone, troll)
    table = await world.room_game("wallrush-edge", [cy, gone, troll])
    await gone.join_room((await ada.open_room()).code)
    redis.copy()
    await (await world.client()).sign_in(link.code)
    await ada.remove_device((await ada.devices())[1].id), await ada.new_recovery_code()
    await admin.change_player(troll.id, name="Polite", banned=True)
    await gone.erase()
    await until_settled(world.nodes[0])

    await redis.go_back()

    for client in (phone, troll, gone):
        changing = client.new_recovery_code(revision="any")
        for asked in (changing, client.me(), client.play_computers()):
            assert await code_of(asked) == "unauthorized"
    for code in (link.code, old_code):
        assert await code_of(phone.sign_in(code)) == "unauthorized"
    await until_no_trace(world.nodes[0], "Quentina", gone.id, "Rude")
    seats = [(seat.name, seat.state) for seat in (await cy.game(table.id)).seats[1:3]]
    assert seats == [("Former player", "left"), ("Polite", "left")]


async def test_a_game_that_was_open_in_an_older_redis_stays_finished_and_counts_once(copied):
    world, redis = copied
    ada, bo = await world.players(2)
    await ada.queue(VARIANT)
    game = await ada.game(await bo.quick_match(VARIANT))
    first, second = (ada, bo) if game.seats[0].player == ada.id else (bo, ada)
    await first.move(game.id, 0, "f2"), await second.move(game.id, 1, "f10")
    redis.copy()
    over = await bo.leave(game.id)

    await redis.go_back()

    assert await ada.game(game.id) == over
    assert await code_of(first.move(game.id, 2, "f3")) == "game_over"
    assert (await ada.leave(game.id)).result == over.result
    await until_settled(world.nodes[0])
    profile = await ada.me()
    assert (profile.playing, profile.ratings[VARIANT].games) == ([], 1)


async def test_a_table_that_was_only_seated_in_an_older_redis_does_not_start_again(copied):
    world, redis = copied
    ada = await world.player()
    await world.nodes[0].stop()
    lobby = await world.client(await world.node("matchmaker"), ada.token)
    game_id = (await lobby.start_room((await lobby.open_room("wallrush-2")).code)).game
    redis.copy()
    ada = await world.client(node := await world.node(), ada.token)
    over = await ada.leave(game_id)
    await until_settled(node)

    await redis.go_back()

    assert await ada.game(game_id) == over


async def test_a_game_that_reopens_while_its_result_is_being_recorded_stays_finished(
    world, monkeypatch
):
    node, partition = await world.node("game", "matchmaker"), keys.PartitionKeys(0)
    ada, bo = await world.players(2)
    game = await world.room_game(VARIANT, [ada, bo])
    live = await node.store.call("HGETALL", partition.game(game.id))
    deadline_ms = await node.store.call("ZSCORE", partition.deadlines, game.id)
    over = await bo.leave(game.id)

    async def go_back_and_save(connection, finished):
        await node.store.call("DEL", partition.game(game.id), partition.log(game.id))
        await node.store.client.hset(partition.game(game.id), mapping=live)
        await node.store.call("ZADD", partition.deadlines, deadline_ms, game.id)
        return await save_results(connection, finished)

    monkeypatch.setattr("hedgerun.storage.recorder.save_results", go_back_and_save)
    await node.storage.recorder.record(game.id)

    assert (await ada.game(game.id)).result == over.result


async def test_repeated_revocations_are_carried_out_together_and_once_for_each_player(
    world, monkeypatch
):
    monkeypatch.setattr(outbox, "SETTLING_MS", 0)
    storage, acts = (await world.node("archive")).storage, []
    for _ in range(3):
        await storage.database.write(partial(outbox.add, players=["ada", "bo"]))
    both = asyncio.Barrier(2)

    async def act(player, _is_settled):
        acts.append(player)
        await both.wait()

    async def is_done():
        return not await outbox.oldest(storage.database, "game")

    async with Tasks() as tasks:
        storage.follow_the_outbox("game", act, tasks)
        await eventually(is_done)

    assert sorted(acts) == ["ada", "bo"]


async def test_a_game_that_ends_again_unnoticed_keeps_its_first_ending(world):
    node, partition = await world.node(), keys.PartitionKeys(0)
    ada, bo = await world.players(2)
    game = await world.room_game(VARIANT, [ada, bo])
    live = await node.store.call("HGETALL", partition.game(game.id))
    over = await bo.leave(game.id)
    await until_settled(node)
    await node.store.call("DEL", partition.game(game.id), partition.log(game.id))
    await node.store.client.hset(partition.game(game.id), mapping=live)

    assert (await ada.leave(game.id)).result != over.result
    await until_settled(node)

    assert (await ada.game(game.id)).result == over.result
    assert await sql(world.database_url, "SELECT sum(won), sum(lost) FROM tallies") == [(1, 1)]


async def test_an_entry_of_the_cache_decides_no_change_and_is_trusted_for_a_minute(
    world, monkeypatch
):
    ada, phone = await world.player(), await world.client()
    await phone.sign_in((await ada.new_link()).code)
    store, (own, removed) = world.nodes[0].store, await ada.devices()
    older = await store.get(keys.player(ada.id))
    await ada.remove_device(removed.id)
    await until_settled(world.nodes[0])
    await store.call("SET", keys.player(ada.id), older)

    assert await phone.live_games() == []
    new_code = partial(phone.new_recovery_code, revision="any")
    changes = new_code, phone.new_link, phone.erase, lambda: phone.rename("Eve")
    for change in (*changes, lambda: phone.remove_device(own.id)):
        assert await code_of(change()) == "unauthorized"

    monkeypatch.setattr(player_cache, "wall_ms", lambda: wall_ms() + 60_000)
    assert await code_of(phone.live_games()) == "unauthorized"


@pytest.mark.parametrize("change", ["ban", "erase"])
async def test_what_sql_said_before_a_revocation_is_not_cached_after_it(world, monkeypatch, change):
    node, admin = await world.node(server_key=SERVER_KEY), await world.admin()
    troll, slow = await world.player(), world.idle_node().storage
    await node.store.call("DEL", keys.player(troll.id))
    has_read, may_go_on, read = asyncio.Event(), asyncio.Event(), slow.database.read

    async def read_and_wait(work):
        found = await read(work)
        has_read.set()
        await may_go_on.wait()
        return found

    monkeypatch.setattr(slow.database, "read", read_and_wait)
    reading = asyncio.create_task(slow.player_cache.find(troll.id))
    await has_read.wait()
    await (troll.erase() if change == "erase" else admin.change_player(troll.id, banned=True))
    may_go_on.set()
    await reading

    assert (await refusal(troll.me())).code == "unauthorized"


async def test_a_revocation_that_redis_missed_closes_the_socket_afterwards(needs_redis, world):
    ada = await world.player()
    wire = await world.wire(ada)
    cut_off = world.idle_node(store_url=f"redis://127.0.0.1:{free_port()}").storage

    await cut_off.administration.moderate(ada.id, name=None, banned=True, name_locked=None)

    assert (await wire.expect("error"))["cause"] == "banned"
    assert await code_of(ada.me()) == "unauthorized"


async def test_players_are_kept_for_good_unless_a_limit_is_set(world):
    async def ids():
        return {row[0] for row in await sql(world.database_url, "SELECT id FROM players")}

    async def is_erased():
        return await ids() == {active.id}

    node = await world.node()
    idle, active = await world.players(2)
    await sql(world.database_url, f"UPDATE players SET seen_ms = 1 WHERE id = '{idle.id}'")
    assert (node.settings.guest_ms, node.settings.history_ms) == (None, None)

    await world.node("archive", guest_days=40)

    await eventually(is_erased)
    await until_settled(node)  # the cache hears of it only after the commit
    assert await code_of(idle.me()) == "unauthorized"


async def test_an_older_redis_loses_its_entry_of_a_removed_device_before_anyone_asks(copied):
    world, redis = copied
    ada, phone = await world.player(), await world.client()
    await phone.sign_in((await ada.new_link()).code)
    redis.copy()
    await ada.remove_device((await ada.devices())[1].id)
    await until_settled(world.nodes[0])

    await redis.go_back()

    async def has_one_device():
        with suppress(UnavailableError):
            entry = await world.nodes[0].store.get(keys.player(ada.id))
            return len(CachedPlayer.unpack(entry).player.devices) == 1

    await eventually(has_one_device)
