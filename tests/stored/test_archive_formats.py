"""The first release's store goes into an archive, and an archive's dump opens whole."""

import asyncio
import json
from pathlib import Path

import pytest

from hedgerun.storage.database import migrations
from hedgerun.storage.database.copier import Copier
from tests.stored.archive_dump import load_tables
from tests.stored.dump import load
from tests.support.archives import until_out_of_redis, until_settled
from tests.support.players import code_of, eventually, game_when
from tests.support.postgres import sql
from tests.support.world import every_store

FIRST, *ARCHIVES = (
    json.loads(Path(__file__).with_name(name).read_text())
    for name in ("format-1.json", "archive-0001.json", "archive-0002.json")
)
RATED, LIVE = FIRST["games"]["rated"], FIRST["games"]["live"]


@every_store
async def test_the_first_start_with_an_archive_copies_all_in_while_play_goes_on(world, monkeypatch):
    world, url = world, world.database_url
    store = world.idle_node().store
    # Without its waiting result, so that only the pass over Redis can find the finished game.
    await load(store, {"commands": [one for one in FIRST["commands"] if ":results" not in one[1]]})
    node = await world.node("game", "matchmaker")
    ada, bo, *_ = players = [await world.client(token=one) for one in FIRST["tokens"].values()]
    ada_id = ada.token.partition(".")[0]

    async def everything():
        reads = [ada.game(RATED), ada.events(RATED), ada.record(RATED), ada.history(ada_id)]
        return await asyncio.gather(*reads, ada.player(ada_id), ada.leaderboard("pointrush-2"))

    before, is_half_way = await everything(), asyncio.Event()
    with monkeypatch.context() as interrupted:

        async def stop_before_redis_lets_go(*_):
            is_half_way.set()
            await asyncio.Event().wait()

        interrupted.setattr(Copier, "_release", stop_before_redis_lets_go)
        first_try = await world.node("archive", hot_seconds=0)
        await is_half_way.wait()
        await game_when(bo, LIVE, lambda game: game.ply >= 3)
        await bo.move(LIVE, 3, "f2")
        await first_try.stop()
    await world.node("archive", hot_seconds=0)

    async def has_everyone():
        counts = "SELECT count(*) FROM players UNION ALL SELECT count(*) FROM ratings"
        return sorted(await sql(url, counts)) == [(2,), (4,)]

    await until_out_of_redis(node, RATED), await eventually(has_everyone)
    assert await sql(url, "SELECT id FROM games") == [(RATED,)]
    assert await everything() == before
    await store.client.flushall()
    assert await everything() == before
    assert [(await one.me()).name for one in players] == ["Ada", "Zoë", "李雷", "Di"]


@pytest.mark.parametrize("dump", ARCHIVES, ids=lambda dump: dump["revision"])
@pytest.mark.parametrize("has_its_redis", [True, False])
@every_store
async def test_an_archive_opens_whole(world, has_its_redis, dump):
    world, games, codes = world, dump["games"], dump["codes"]
    await load_tables(world.database_url, dump)
    if has_its_redis:
        await load(world.idle_node().store, dump)
    admin = await world.admin()
    (node,) = world.nodes
    await until_settled(node)
    ada, phone, bo, removed, gone, going = [
        await world.client(token=token) for token in dump["tokens"].values()
    ]

    assert (await phone.me()).name == "Ada"
    assert [device.label for device in await ada.devices()][1:] == ["curl"]
    assert await code_of(removed.me()) == await code_of(gone.me()) == "unauthorized"
    assert (await removed.sign_in(codes["recovery"])).name == "Ada"
    assert (await node.storage.devices.renew(codes["cookie"]))[0].name == "Ada"
    game = await ada.game(games["archived"])
    assert {(seat.name, seat.rating.after) for seat in game.seats} == {
        ("Ada", 1662.31),
        ("Former player", 1337.69),
    }
    assert (await ada.game(games["own"])).moves == ["e1"]
    results = (await ada.statistics((await ada.me()).id)).variants["pointrush-2"]
    assert (results.won, results.lost) == (1, int(has_its_redis))
    assert [one.name for one in (await admin.players("ADA")).players] == ["Ada"]
    if "ended" in games:
        user, ended = await admin.user("site-7"), await ada.game(games["ended"])
        assert (ended.seats[0].player, ended.seats[0].name) == (user.id, "Polite")
        assert (ended.result.cause, (await admin.change_player(user.id)).banned) == (
            "operator",
            True,
        )
        assert (await admin.notice()).drain == has_its_redis
        if has_its_redis:
            again = await admin.create_game("wallrush-2", [user.id, None], idempotency_key="first")
            assert again.id == ended.id
    if has_its_redis:
        assert (await removed.sign_in(codes["link"])).name == "Ada"
        assert await code_of(going.me()) == "unauthorized"
        assert (await ada.game(games["left"])).seats[0].name == "Former player"
        await node.store.client.flushall()
        assert [one.name for one in await bo.leaderboard("pointrush-2")] == ["李雷", "Ada"]
        assert (await bo.game(games["waiting"])).seats[0].rating


def test_every_revision_of_the_tables_has_a_dump():
    dumps = {path.stem for path in Path(__file__).parent.glob("archive-*.json")}
    assert dumps == {f"archive-{revision}" for revision in migrations.revisions()}
