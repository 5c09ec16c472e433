"""Redis is emptied or goes back in time, and the archive brings back what should come back."""

import asyncio

import pytest

from hedgerun.archive.upkeep import Upkeep
from hedgerun.protocol.errors import UnavailableError
from hedgerun.storage.database.players import ArchivedPlayers
from hedgerun.storage.formats.stream_entries import PlayerChanged
from hedgerun.storage.ids import new_player_id
from hedgerun.storage.live import keys
from tests.support.archives import duel, until_out_of_redis, until_settled
from tests.support.players import code_of, eventually
from tests.support.postgres import sql
from tests.support.world import World, every_store

VARIANT = "pointrush-2"

pytestmark = pytest.mark.usefixtures("any_two_are_paired")


@pytest.fixture(autouse=True)
def erasures_settle_quickly(monkeypatch):
    monkeypatch.setattr("hedgerun.game.players.eraser.SETTLING_SECONDS", 0)


async def flush(node):
    await node.store.client.flushall()


@every_store
async def test_all_that_was_archived_comes_back_and_nothing_that_was_revoked(world):
    node = await world.node()
    ada, bo, gone = await world.players(3)
    phone, old_code = await world.client(), await ada.new_recovery_code()
    await phone.sign_in(old_code)
    game, _ = await duel(ada, bo), await duel(gone, bo)
    await ada.rename("Ada")
    await until_settled(node)
    code = await ada.new_recovery_code()
    await ada.remove_device((await ada.devices())[1].id)
    await gone.erase()

    async def everything():
        reads = [ada.me(), ada.devices(), ada.game(game.id), ada.history(bo.id), ada.export()]
        return await asyncio.gather(*reads, ada.leaderboard(VARIANT), ada.statistics(bo.id))

    before = await everything()
    await flush(node)

    assert await everything() == before
    assert await code_of(phone.me()) == await code_of(gone.me()) == "unauthorized"
    assert await code_of(phone.sign_in(old_code)) == "unauthorized"
    assert (await phone.sign_in(code)).name == "Ada"
    await eventually(node.storage.ratings.are_whole)
    assert await node.store.call("ZCARD", keys.leaderboard(VARIANT)) == 2
    assert await eventually(lambda: node.store.get(keys.ARCHIVE))


@every_store
async def test_with_the_archive_service_down_a_game_counts_on_the_archived_rating(world):
    node = await world.node("game", "matchmaker")
    ada, bo = await world.players(2)
    archive = await world.node("archive")
    await duel(ada, bo)
    await until_settled(node)
    await archive.stop()
    await flush(node)

    assert [one.id for one in await ada.leaderboard(VARIANT)] == [ada.id, bo.id]
    await flush(node)
    await duel(bo, ada)

    assert (await ada.me()).ratings[VARIANT].rating == 1433.06


@every_store
async def test_a_refill_that_was_cut_short_is_finished_by_the_next(world):
    storage = (await world.node("game")).storage
    await storage.store.lease(keys.ratings_state(VARIANT))
    assert not await storage.ratings.are_whole()
    await storage.ratings.refill()
    assert await storage.ratings.are_whole()


@every_store
async def test_what_sql_said_before_an_erasure_is_not_put_back_after_it(world, monkeypatch):
    node, slow = await world.node(), await world.node("game")
    gone = await world.player()
    await until_settled(node)
    await node.store.call("DEL", keys.guest(gone.id))
    reads, is_held, may_go_on = [], asyncio.Event(), asyncio.Event()

    async def hold_the_second_read(player):
        reads.append(await ArchivedPlayers.read(slow.storage.archive.players, player))
        if len(reads) == 2:
            is_held.set()
            await may_go_on.wait()
        return reads[-1]

    monkeypatch.setattr(slow.storage.archive.players, "read", hold_the_second_read)
    reading = asyncio.create_task(slow.storage.players.find(gone.id))
    await is_held.wait()
    await gone.erase()
    await until_settled(node)
    may_go_on.set()

    assert await reading is None
    assert await code_of(gone.me()) == "unauthorized"


@every_store
async def test_after_an_older_redis_is_restored_the_archives_later_word_counts(world):
    node = await world.node()
    ada, gone = await world.players(2)
    phone = await world.client()
    await phone.sign_in((await ada.new_link()).code)
    backup = {one.id: await node.store.get(keys.guest(one.id)) for one in (ada, gone)}
    await ada.remove_device((await ada.devices())[1].id)
    await gone.erase()
    await until_settled(node)
    for player, value in backup.items():
        await node.store.call("SET", keys.guest(player), value)
    assert (await phone.me()).id == ada.id

    await node.storage.archive.copy_everything()

    assert await code_of(phone.me()) == await code_of(gone.me()) == "unauthorized"
    assert len(await ada.devices()) == 1


@every_store
async def test_a_visit_to_an_older_record_does_not_undo_a_revocation(world, monkeypatch):
    node = await world.node()
    ada, phone = await world.player(), await world.client()
    await phone.sign_in((await ada.new_link()).code)
    older = await node.store.get(keys.guest(ada.id))
    await ada.remove_device((await ada.devices())[1].id)
    await node.store.call("SET", keys.guest(ada.id), older)

    with monkeypatch.context() as an_hour_later:
        an_hour_later.setattr("hedgerun.storage.players.accounts._VISIT_MS", -1)
        await ada.me()
    await until_settled(node)

    assert await code_of(phone.me()) == "unauthorized"
    assert len(await ada.devices()) == 1


@every_store
async def test_after_a_failure_a_game_that_redis_has_reopened_keeps_its_ending(world):
    node = await world.node()
    ada, bo = await world.players(2)
    game = await world.room_game(VARIANT, [ada, bo])
    partition = keys.PartitionKeys(0)
    live = await node.store.call("HGETALL", partition.game(game.id))
    over = await bo.leave(game.id)
    await until_settled(node), await eventually(node.storage.ratings.are_whole)
    await node.store.call("DEL", partition.game(game.id), partition.log(game.id))
    await node.store.client.hset(partition.game(game.id), mapping=live)
    assert not (await ada.game(game.id)).result

    node.store.failed(ConnectionResetError())

    await until_out_of_redis(node, game.id)
    assert (await ada.leave(game.id)).result == over.result
    await node.store.call("ZADD", partition.deadlines, 0, game.id)

    async def has_no_deadline():
        return not await node.store.call("ZCARD", partition.deadlines)

    await eventually(has_no_deadline)


@every_store
async def test_players_are_kept_for_good_unless_a_limit_is_set(world, monkeypatch):
    node = await world.node(guest_days=40)
    with monkeypatch.context() as long_ago:
        long_ago.setattr("hedgerun.storage.players.guests.now_ms", lambda: 10**12)
        idle = await world.player()
    active = await world.player()
    await until_settled(node)

    async def players_after_upkeep(settings):
        storage = node.storage
        upkeep = Upkeep(storage.archive, storage.ratings, storage.players, settings)
        await upkeep.bring_into_step_if_due()
        await upkeep.remove_what_is_too_old()
        return {row[0] for row in await sql(world.database_url, "SELECT id FROM players")}

    assert await players_after_upkeep(world.idle_node().settings) == {idle.id, active.id}
    assert await players_after_upkeep(node.settings) == {active.id}


async def test_on_a_cluster_an_entry_waits_only_for_a_change_that_can_still_come(shared_cluster):
    shared_cluster.call("FLUSHALL")
    async with World(shared_cluster.url) as world:
        storage = world.idle_node().storage
        known, _ = await storage.players.create(None)
        revision = (await storage.guests.read(known.id)).revision + 1
        for entry in (
            PlayerChanged(player=known.id, revision=revision),
            PlayerChanged(player=new_player_id(), revision=revision, is_new=True),
        ):
            with pytest.raises(UnavailableError):
                await storage.guests.landed(entry, revision + 59_000)
            await storage.guests.landed(entry, revision + 60_000)
        since_erased = PlayerChanged(player=new_player_id(), revision=revision)
        assert await storage.guests.landed(since_erased, revision) is None


@pytest.mark.parametrize("is_erased", [True, False])
async def test_on_a_cluster_an_entry_does_not_wait_for_a_record_that_came_and_went(
    shared_cluster, tmp_path, is_erased
):
    shared_cluster.call("FLUSHALL")
    async with World(shared_cluster.url, f"sqlite:///{tmp_path}/archive.db") as world:
        node = await world.node()
        player = await world.player()
        await until_settled(node)
        revision = (await node.storage.guests.read(player.id)).revision
        if is_erased:
            await player.erase()
            await until_settled(node)
        await node.store.call("DEL", keys.guest(player.id))
        late = PlayerChanged(player=player.id, revision=revision, is_new=True)
        assert await node.storage.guests.landed(late, revision) is None
