"""History, ratings and the leaderboard."""

import asyncio
import time

import pytest

from hedgerun.protocol import limits
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.formats.stream_entries import Finished
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live import keys
from hedgerun.storage.recorder import Recorder
from tests.support.archives import duel
from tests.support.players import code_of, eventually, game_when

RESULTS = keys.PartitionKeys(0).results


async def until_drained(node):
    async def is_empty():
        return await node.store.call("XLEN", RESULTS) == 0

    await eventually(is_empty)


async def test_a_rated_game_counts_once_however_often_its_result_comes(world):
    await world.node(), await world.node()
    ada, bo = await world.players(2)
    game = await duel(ada, bo, ["f2", "f10"])

    again = Transaction()
    for _ in range(6):
        send(again, RESULTS, Finished(game=game.id))
    await asyncio.gather(again.commit(world.nodes[0].store), ada.me(), bo.me())
    await until_drained(world.nodes[0])

    won, lost = [(await player.me()).ratings["pointrush-2"] for player in (ada, bo)]
    assert (won.rating, won.deviation, won.games) == (1662.31, 290.32, 1)
    assert (lost.rating, lost.deviation, lost.games) == (1337.69, 290.32, 1)
    assert len((await bo.history(ada.id)).games) == 1


async def test_the_leaderboard_is_for_one_variant_and_shows_current_names(world):
    node = await world.node()
    ada, bo = await world.players(2)
    await duel(ada, bo, ["f2", "f10"])
    await until_drained(node)
    await ada.rename("Ada")

    leaders = await bo.leaderboard("pointrush-2")

    assert [(one.id, one.name) for one in leaders] == [(ada.id, "Ada"), (bo.id, "P1")]
    assert await bo.leaderboard("wallrush-2") == await bo.leaderboard("wallrush-centre") == []
    await ada.erase()
    assert [one.id for one in await bo.leaderboard("pointrush-2")] == [bo.id]


@pytest.mark.parametrize("moves", [[], ["f2"]])
async def test_no_rating_changes_unless_both_have_moved(world, moves):
    ada, bo = await world.players(2)
    assert not (await duel(ada, bo, moves)).rated
    assert [(await player.me()).ratings for player in (ada, bo)] == [{}, {}]


async def test_no_rating_changes_when_timeouts_made_all_the_moves(world):
    await world.node(turn_seconds=0.05, grace_seconds=0)
    ada, bo = await world.players(2)
    wire = await world.wire(ada)
    await ada.queue("wallrush-2"), await bo.queue("wallrush-2")
    game_id = (await wire.expect("matched"))["game"]

    game = await game_when(ada, game_id, lambda game: game.result)

    assert (game.result.reason, game.result.winner) == ("timeouts", 1 - game.starter)
    assert [(await player.me()).ratings for player in (ada, bo)] == [{}, {}]


async def test_history_is_paged_newest_first_and_holds_only_finished_games(world):
    ada = await world.player()
    finished = []
    for _ in range(5):
        finished.insert(0, (await ada.leave((await ada.play_on_one_device()).id)).id)
        await asyncio.sleep(0.003)
    await ada.play_on_one_device()
    reader, pages, cursor = ada, [], None

    while not pages or cursor:
        page = await reader.history(ada.id, before=cursor, limit=2)
        pages.append([game.id for game in page.games])
        cursor = page.next

    assert pages == [finished[:2], finished[2:4], finished[4:]]
    assert await code_of(reader.history("0" * 20)) == "unknown_player"


async def test_a_live_game_never_expires_and_a_finished_one_is_cached_no_longer_than_it_is_kept(
    world,
):
    node = await world.node(history_days=0.5)
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    await ada.move(game.id, 0, "f2")
    names = keys.PartitionKeys(0).game(game.id), keys.PartitionKeys(0).log(game.id)
    assert [await node.store.call("TTL", name) for name in names] == [-1, -1]

    await ada.leave(game.id)
    await ada.me()

    for name in (*names, keys.ended(ada.id)):
        assert await node.store.call("TTL", name) == pytest.approx(43_200, abs=60)


async def test_a_game_that_was_never_created_is_struck_off_by_the_stores_date(world, monkeypatch):
    monkeypatch.setattr(limits, "LIVE_GAMES_PER_PLAYER", 2)
    node = await world.node(rate_limits=True)
    ada = await world.player()
    now_ms, playing = time.time() * 1000, keys.playing(ada.id)
    being_created, never_created = new_game_id(1), new_game_id(1)
    await node.store.call("ZADD", playing, now_ms, being_created, now_ms - 120_000, never_created)
    monkeypatch.setattr(
        "hedgerun.storage.live.games.player_games.wall_ms", lambda: now_ms + 3_600_000
    )

    assert (await ada.me()).playing == []
    game = await ada.play_on_one_device()
    listed = await node.store.call("ZRANGE", playing, 0, -1)
    assert set(listed) == {being_created.encode(), game.id.encode()}


async def test_whoever_has_seen_a_game_end_finds_it_in_their_history(world, monkeypatch):
    take = Recorder.record

    async def take_slowly(*arguments):
        await asyncio.sleep(0.05)
        await take(*arguments)

    monkeypatch.setattr(Recorder, "record", take_slowly)
    monkeypatch.setattr("hedgerun.storage.live.games.player_games._RECORDING_MS", 60_000)
    ada, bo = await world.players(2)
    game = await duel(ada, bo, ["f2", "f10"])

    profile, history = await asyncio.gather(ada.me(), ada.history(bo.id))
    assert profile.ratings["pointrush-2"].games == 1
    assert [one.id for one in history.games] == [game.id]
