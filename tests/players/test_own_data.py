"""A player's own data: taking it along, and erasing it."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hedgerun.protocol.errors import UnavailableError
from hedgerun.storage.database.histories import Histories
from hedgerun.storage.formats.finished import LATEST
from tests.support.archives import (
    duel,
    short_game,
    until_no_trace,
    until_settled,
)
from tests.support.players import code_of, until_online
from tests.support.processes import wait_until
from tests.support.world import World, every_store

NAME = "Quentina"


async def assert_no_trace(world, player):
    await until_no_trace(world.nodes[0], player.id, NAME)


async def test_an_export_has_every_finished_game_as_its_record(world, monkeypatch):
    monkeypatch.setattr("hedgerun.storage.database.histories._PAGE", 2)
    await world.node(hot_seconds=0)
    ada = await world.player("Zoë")
    assert await ada.export() == ""
    games = [await short_game(ada, variant) for variant in ("wallrush-2", "pointrush-3") * 3]
    await ada.play_on_one_device()

    records = re.split(r"\n(?=\[Variant)", (await ada.export()).removesuffix("\n"))

    assert records == [await ada.record(game.id) for game in reversed(games)]


async def test_an_export_that_fails_half_way_is_not_taken_for_a_whole_one(world, monkeypatch):
    async def pages(self, player):
        yield (await self.page(player, LATEST, 1, is_own=True)).games
        raise UnavailableError

    monkeypatch.setattr(Histories, "own_pages", pages)
    ada = await world.player()
    await short_game(ada)
    with pytest.raises(ConnectionError, match="not completed"):
        await ada.export()


@every_store
async def test_erasure_leaves_no_trace_and_the_opponent_keeps_game_and_rating(world):
    await world.node(rate_limits=True)
    gone, bo = await world.player(NAME), await world.player("Bo")
    game = await duel(gone, bo)
    own_game = await gone.play_on_one_device(names=[NAME])
    await gone.leave(own_game.id)
    await gone.play_again(game.id)
    await gone.queue("wallrush-2")
    codes = [await gone.new_recovery_code(), (await gone.new_link()).code]
    wire, rating = await world.wire(gone), (await bo.me()).ratings
    await until_settled(world.nodes[0])

    await gone.erase()

    assert (await wire.expect("error"))["code"] == "unauthorized"
    assert await code_of(gone.me()) == "unauthorized"
    assert [await code_of(gone.sign_in(code)) for code in codes] == ["unauthorized"] * 2
    assert await code_of(bo.player(gone.id)) == await code_of(bo.history(gone.id))
    assert await code_of(bo.player(gone.id)) == "unknown_player"
    kept = await bo.game(game.id)
    assert {(seat.name, seat.player) for seat in kept.seats} == {
        ("Former player", None),
        ("Bo", bo.id),
    }
    assert (kept.rated, kept.moves, kept.result) == (True, game.moves, game.result)
    assert [seat.rating for seat in kept.seats] == [seat.rating for seat in game.seats]
    assert (await bo.me()).ratings == rating
    assert [one.id for one in (await bo.history(bo.id)).games] == [game.id]
    assert [leader.name for leader in await bo.leaderboard("pointrush-2")] == ["Bo"]
    assert NAME not in await bo.export() + await bo.record(own_game.id)
    await assert_no_trace(world, gone)


async def test_an_erased_player_leaves_a_live_rated_game_and_the_opponent_wins_it(world):
    gone, bo = await world.player(NAME), await world.player("Bo")
    await gone.queue("pointrush-2")
    game = await bo.game(await bo.quick_match("pointrush-2"))
    seat = [one.player for one in game.seats].index(bo.id)
    for ply, move in enumerate(["f2", "f10"]):
        await (bo if ply == seat else gone).move(game.id, ply, move)

    await gone.erase()

    over = await bo.game(game.id)
    assert (over.result.winner, over.result.reason) == (seat, "left")
    assert (await bo.me()).ratings["pointrush-2"].rating == over.seats[seat].rating.after == 1662.31
    await assert_no_trace(world, gone)


async def test_a_table_of_four_plays_on_and_its_watchers_lose_the_name(world):
    await world.node(), await world.node("game")
    gone, bo = await world.player(NAME), await world.player("Bo")
    game = await world.room_game("wallrush-edge", [gone, bo])
    wire = await world.watching(game, bo, world.nodes[1])

    await gone.erase()

    seat = (await wire.next("snapshot"))["game"]["seats"][0]
    assert (seat["name"], seat["state"], seat["bot"]) == ("Former player", "left", "normal")
    assert (await bo.me()).playing == [game.id]
    await bo.leave(game.id)
    await assert_no_trace(world, gone)


async def test_an_erased_player_leaves_the_room_that_they_wait_in(world):
    gone, bo = await world.player(NAME), await world.player("Bo")
    room = await bo.open_room()
    await gone.join_room(room.code)

    await gone.erase()

    await assert_no_trace(world, gone)
    room = await bo.room(room.code)
    assert (room.status, [member.name for member in room.members]) == ("open", ["Bo"])


async def test_erasure_reaches_rooms_that_name_a_player_who_is_no_member(world):
    gone, bo, cy = await world.player(NAME), await world.player("Bo"), await world.player("Cy")
    await world.wire(gone)
    game = await world.room_game("wallrush-2", [bo, gone])
    await gone.leave(game.id)
    assert [one.name for one in (await bo.play_again(game.id)).left_out] == [NAME]
    room = await gone.join_room((await cy.open_room()).code)
    await cy.remove_member(room.code, gone.id)
    await gone.open_room(host_plays=False)

    await gone.erase()

    await until_online(world.nodes[0], gone, False)
    await assert_no_trace(world, gone)


async def test_an_erasure_that_its_node_did_not_finish_is_finished_by_another(world):
    node = await world.node()
    gone = await world.player(NAME)
    game = await gone.play_computers()

    await node.storage.players.erase(gone.id)

    await assert_no_trace(world, gone)
    assert (await (await world.client()).game(game.id)).result.reason == "abandoned"


async def test_the_sqlite_file_itself_no_longer_holds_an_erased_name(world, tmp_path, monkeypatch):
    def on_disk():
        return b"".join(map(Path.read_bytes, tmp_path.glob("archive*")))

    # An erasure wakes the node's own readers, and the journal is emptied only if they end in time.
    monkeypatch.setattr("hedgerun.storage.database.engines._CHECKPOINT_MS", 2_500)
    node = await world.node(database_url=f"sqlite:///{tmp_path}/archive.sqlite3")
    gone = await world.player(NAME)
    await gone.leave((await gone.play_computers()).id)
    await until_settled(node)
    assert NAME.encode() in on_disk()

    await gone.erase()

    await until_settled(node)
    assert NAME.encode() not in on_disk()
    await node.storage.database.empty_the_journal()  # the outbox had the id until just now
    assert gone.id.encode() not in on_disk()


async def test_someone_who_reads_the_sqlite_file_holds_up_no_erasure(world, tmp_path):
    node = await world.node(database_url=f"sqlite:///{tmp_path}/archive.sqlite3")
    gone, ada = await world.players(2)
    await until_settled(node)
    with closing(sqlite3.connect(tmp_path / "archive.sqlite3")) as reader:
        reader.executescript("BEGIN; SELECT * FROM players")

        await gone.erase()
        await short_game(ada)

        await until_settled(node)
        assert node.metric("archive_errors_total") == 0


async def test_a_rewrite_of_rediss_file_holds_no_erased_name(durable_redis, tmp_path):
    """Redis writes the deleted entries of a stream out again."""
    durable_redis.call("CONFIG", "SET", "rdbcompression", "no")
    async with World(durable_redis.url) as world:
        gone, bo = await world.player(NAME), await world.player("Bo")
        await duel(gone, bo)
        game = await world.room_game("wallrush-edge", [bo, gone])
        await gone.join_room((await bo.open_room()).code)
        await gone.erase()
        await assert_no_trace(world, gone)
        assert (await bo.game(game.id)).status == "playing"

    def rewrites():
        info = durable_redis.call("INFO", "persistence")
        return info["aof_rewrites"] - info["aof_rewrite_in_progress"]

    before = rewrites()
    durable_redis.call("BGREWRITEAOF")
    wait_until(lambda: rewrites() > before, "the rewrite")
    manifest = (folder := tmp_path / "redis/appendonlydir") / "appendonly.aof.manifest"
    kept = re.findall(r"file (\S+) seq \d+ type [bi]", manifest.read_text())
    on_disk = b"".join((folder / name).read_bytes() for name in kept)
    assert (bo.id.encode() in on_disk, NAME.encode() in on_disk) == (True, False)
