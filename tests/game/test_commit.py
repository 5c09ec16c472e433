"""The commit script's promises, and a node's when the store misbehaves."""

import asyncio
from dataclasses import replace

import pytest

from hedgerun.core.clocks import Outages
from hedgerun.core.commands import Move
from hedgerun.core.game import Game
from hedgerun.core.step import step
from hedgerun.game.metrics import GameMetrics
from hedgerun.game.referee.cache import GameCache
from hedgerun.protocol import limits
from hedgerun.storage.formats.games import pack_setup, pack_state
from hedgerun.storage.live.games.change import change_between
from hedgerun.storage.live.games.partition import DECISION_LIFE_MS
from hedgerun.storage.live.games.reader import read_game
from hedgerun.storage.live.keys import PartitionKeys
from tests.support.players import code_of, game_when
from tests.support.proxy import Proxy
from tests.support.wire import events_in
from tests.support.world import World

KEYS = PartitionKeys(0)


@pytest.fixture
async def first_move(world):
    """A partition of another node's, and a change that it could commit."""
    ada = await world.player()
    game_id = (await ada.play_on_one_device("pointrush-2")).id
    other = world.idle_node()
    seconds = GameMetrics(other.metrics.registry).commit_seconds
    partition = other.storage.open_partition(0, "other", seconds)
    stored, _ = await partition.load(game_id, None)
    now_ms = partition.clock.now_ms()
    change = change_between(
        stored.game,
        *step(stored.game, Move(ada.id, 0, "f2"), now_ms),
        expected=stored.revision,
        decided_ms=now_ms + 60_000,
        outages=Outages(resumed_ms=now_ms + 60_000),
    )
    return partition, change, ada


async def test_a_commit_that_is_sent_again_succeeds_and_writes_nothing_more(first_move):
    partition, change, ada = first_move
    rival = replace(change, revision=b"rival")

    assert await asyncio.gather(*map(partition.commit, (change, rival, change))) == [1, 0, 1]
    assert len(await ada.events(change.game_id)) == 1


async def test_a_commit_conflicts_if_it_knew_of_no_outage_or_was_decided_long_ago(first_move):
    partition, change, ada = first_move
    long_ago_ms = partition.clock.now_ms() - DECISION_LIFE_MS - 100

    assert not await partition.commit(replace(change, resumed_ms=partition.resumed_ms - 1))
    assert not await partition.commit(replace(change, decided_ms=long_ago_ms))
    assert await ada.events(change.game_id) == []


@pytest.mark.parametrize("revision", [b"ab\xff", b"a b\n", b'"\\'])
async def test_a_game_goes_on_whatever_bytes_its_revision_has_become(world, revision):
    node = await world.node()
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    await node.store.call("HSET", KEYS.game(game.id), "revision", revision)

    await ada.move(game.id, 0, "f2")

    assert len(await ada.events(game.id)) == 1


async def test_a_watcher_who_is_ahead_of_the_store_gets_a_snapshot(world):
    node = await world.node()
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    wire = await world.watching(game)
    await ada.move(game.id, 0, "f2")
    fields = await node.store.call("HGETALL", KEYS.game(game.id))
    log = await node.store.get(KEYS.log(game.id))
    await ada.move(game.id, 1, "f10")
    await wire.drain()

    # What a failover to a replica that was behind does, and then another node plays on.
    await node.store.call("HSET", KEYS.game(game.id), *sum(fields.items(), ()))
    await node.store.call("SET", KEYS.log(game.id), log)
    await (await world.client(await world.node(), ada.token)).move(game.id, 1, "a1h")

    assert (await wire.next("snapshot"))["game"]["moves"] == ["f2", "a1h"]


@pytest.fixture
async def behind_a_proxy(redis_server):
    with Proxy(redis_server.port) as proxy:
        async with World(redis_server.url) as world:
            await world.node(store_url=f"redis://127.0.0.1:{proxy.port}")
            yield world, proxy


async def test_a_commit_whose_answer_is_lost_is_shown_once_and_only_then(behind_a_proxy):
    world, proxy = behind_a_proxy
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2", clock=False)
    wire, direct = await world.watching(game, ada), world.idle_node().store
    # Enough idle connections that the commit needs no handshake, which would stall too.
    await asyncio.gather(*(world.nodes[0].store.client.ping() for _ in range(10)))

    proxy.stall("down")
    await wire.send("move", game=game.id, ply=0, move="f2", id=1)

    assert (await wire.expect("error"))["code"] == "unavailable"
    assert (await read_game(direct, game.id)).game.position.ply == 1
    proxy.cut()
    proxy.restore()
    assert (await wire.next("moved"))["move"] == "f2"
    await wire.send("move", game=game.id, ply=0, move="f2", id=2)
    assert events_in(await wire.until("ok", id=2)) == []


async def test_a_node_catches_up_on_what_was_published_while_it_was_cut_off(behind_a_proxy):
    world, proxy = behind_a_proxy
    ada = await world.player(node=await world.node())
    game = await ada.play_on_one_device("pointrush-2")
    wire = await world.watching(game)

    proxy.cut(refuse=True)
    await ada.move(game.id, 0, "f2"), await ada.move(game.id, 1, "f10")
    proxy.restore()

    assert [(await wire.next("moved"))["seq"] for _ in range(2)] == [1, 2]


async def test_a_watcher_follows_a_game_that_a_failover_lost_and_another_node_made_again(
    behind_a_proxy, monkeypatch
):
    world, proxy = behind_a_proxy
    ada, direct = await world.player(node=await world.node()), world.idle_node().store
    game = await ada.play_on_one_device("pointrush-2")
    wire = await world.watching(game)
    lost = (await read_game(direct, game.id)).game
    was_missed, reload = asyncio.Event(), GameCache.reload

    async def note_a_miss(*arguments):
        if not (is_there := await reload(*arguments)):
            was_missed.set()
        return is_there

    monkeypatch.setattr(GameCache, "reload", note_a_miss)
    await direct.call("DEL", KEYS.game(game.id), KEYS.log(game.id))
    proxy.cut()
    await was_missed.wait()
    remade = Game.start(replace(lost.setup, starter=1))
    fields = "revision", "new", "setup", pack_setup(remade.setup), "state", pack_state(remade)
    await direct.call("HSET", KEYS.game(game.id), *fields)

    assert (await wire.next("snapshot"))["game"]["turn"] == 1
    await ada.move(game.id, 0, "f10")
    assert (await wire.next("moved"))["move"] == "f10"


async def test_a_player_is_told_of_a_seat_given_while_their_node_was_cut_off(behind_a_proxy):
    world, proxy = behind_a_proxy
    ada = await world.player(node=await world.node(quick_match_seconds=0))
    wire = await world.wire(ada, world.nodes[0])

    proxy.cut(refuse=True)
    game_id = await ada.quick_match()
    proxy.restore()

    assert await wire.expect("matched") == {"type": "matched", "game": game_id}


async def test_a_restart_of_redis_is_unavailable_meanwhile_and_costs_no_time(durable_redis):
    async with World(durable_redis.url) as world:
        node = await world.node(turn_seconds=600, bank_seconds=900)
        ada, bo = await world.players(2)
        game = await world.room_game("pointrush-2", [ada, bo])
        wire = await world.watching(game, ada)
        now = asyncio.get_running_loop().time
        moved_at = now()
        await ada.move(game.id, 0, "f2")

        durable_redis.kill()
        killed_at = now()
        assert await code_of(bo.move(game.id, 1, "f10")) == "unavailable"
        ready, alive = [await world.http.get(node.url + path) for path in ("/readyz", "/healthz")]
        assert (ready.status, ready.headers["Retry-After"], alive.status) == (503, "1", 200)
        await asyncio.sleep(0.6)
        back_at = now()
        await asyncio.to_thread(durable_redis.start)

        assert (await wire.next("clock"))["turn"] == 1
        moved = await bo.move(game.id, 1, "f10")
        assert 900_000 - moved.banks_ms[1] <= (killed_at - moved_at + now() - back_at) * 1000
        assert (await wire.next("moved"))["move"] == "f10"
        await ada.queue("wallrush-2")
        assert await bo.quick_match("wallrush-2") == (await wire.next("matched"))["game"]


async def test_a_full_redis_is_unavailable_and_leaves_no_half_written_game(durable_redis):
    async with World(durable_redis.url) as world:
        ada = await world.player()
        game = await ada.play_on_one_device("pointrush-2")
        await ada.move(game.id, 0, "f2")
        names = set(durable_redis.call("KEYS", "*"))

        durable_redis.call("CONFIG", "SET", "maxmemory", 1)
        for request in (ada.move(game.id, 1, "f10"), ada.play_computers(), ada.queue()):
            assert await code_of(request) == "unavailable"
        assert (await ada.game(game.id)).moves == ["f2"]
        assert set(durable_redis.call("KEYS", "*")) == names

        durable_redis.call("CONFIG", "SET", "maxmemory", 0)
        await ada.move(game.id, 1, "f10")
        await game_when(ada, game.id, lambda game: game.moves == ["f2", "f10"])


async def test_with_too_few_replicas_nothing_is_acknowledged_even_when_sent_again(redis_server):
    async with World(redis_server.url) as world:
        ada = await world.player()
        game = await ada.play_on_one_device("pointrush-2")
        careful = await world.client(await world.node(wait_for_replicas=1), ada.token)

        for _ in range(2):
            assert await code_of(careful.move(game.id, 0, "f2")) == "unavailable"
            assert await code_of(careful.queue()) == "unavailable"


async def test_whoever_watches_a_game_that_the_store_has_lost_is_told(world, monkeypatch):
    monkeypatch.setattr("hedgerun.game.referee.node.LOOK_SECONDS", 0.02)
    monkeypatch.setattr(limits, "WATCHES_PER_SOCKET", 2)
    node = await world.node()
    ada = await world.player()
    lost, kept, later = [await ada.play_on_one_device("pointrush-2") for _ in range(3)]
    player, spectator = await world.watching(lost, ada), await world.watching(lost)
    await player.send("watch", game=kept.id)
    await player.next("snapshot")

    await node.store.call("DEL", KEYS.game(lost.id), KEYS.log(lost.id), KEYS.deadlines)

    for wire in (player, spectator):
        error = await wire.next("error")
        assert (error["code"], error["game"], error["id"]) == ("unknown_game", lost.id, None)
    await player.send("watch", game=later.id)  # the ended watch no longer counts
    await player.expect("snapshot")
    await ada.move(kept.id, 0, "f2")
    assert (await player.expect("moved"))["game"] == kept.id


async def test_each_change_of_a_batch_gets_its_own_answer(first_move):
    partition, change, ada = first_move
    other_game = replace(change, game_id=change.game_id[::-1])

    assert await asyncio.gather(*map(partition.commit, (other_game, change))) == [0, 1]
    assert len(await ada.events(change.game_id)) == 1


async def test_one_old_decision_is_refused_even_among_new_ones(first_move):
    partition, change, ada = first_move
    old = replace(change, decided_ms=partition.clock.now_ms() - DECISION_LIFE_MS - 100)
    new = replace(change, game_id=change.game_id[::-1])

    assert await asyncio.gather(*map(partition.commit, (new, old, new))) == [0, 0, 0]
    assert await ada.events(change.game_id) == []
