"""The tables of every release open whole, with their Redis and without it."""

import pytest

from hedgerun.core.puzzles import judge
from hedgerun.storage.database import tables
from hedgerun.storage.puzzles.lines import read_puzzle
from tests.stored.dump import FOLDER, load_commands, load_tables, read_dump
from tests.support.archives import until_settled
from tests.support.players import code_of

DUMPS = [read_dump(path.stem) for path in sorted(FOLDER.glob("archive-*.json"))]


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump["revision"])
@pytest.mark.parametrize(
    ("world", "has_its_redis"),
    [("redis+sqlite", True), ("cluster+postgresql", True), ("memory+sqlite", False)],
    indirect=["world"],
)
async def test_an_archive_opens_whole(world, has_its_redis, dump):
    games, codes = dump["games"], dump["codes"]
    was_all_in_sql = dump["revision"] >= "0003"
    await load_tables(world.database_url, dump)
    if has_its_redis:
        await load_commands(world.idle_node().store, dump["commands"])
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
        ended = await ada.game(games["ended"])
        user = await admin.change_player(ended.seats[0].player)
        assert (ended.seats[0].name, ended.result.cause, user.banned) == (
            "Polite",
            "operator",
            True,
        )
        await admin.change_player(user.id, banned=False)
        assert (await admin.user("site-7")).id == user.id
        assert (await admin.notice()).drain == (has_its_redis or was_all_in_sql)
        if has_its_redis:
            again = await admin.create_game("wallrush-2", [user.id, None], idempotency_key="first")
            assert again.id == ended.id
    if "tournament" in dump:
        rows = (await ada.tournament(dump["tournament"])).standings
        assert {row.name: row.points for row in rows} == {"Zoë": 1, "Ada": 1, "Former player": 0}
    if dump["revision"] >= "0006":
        assert (await ada.puzzle_record()).streak == 1
        (puzzle,) = [read_puzzle(line) async for _, line in node.storage.puzzles.mined_lines()]
        assert judge(puzzle, ["f5h"]).status == "solved"
    if not has_its_redis:
        return
    if was_all_in_sql:
        assert await code_of(removed.sign_in(codes["link"])) == "unauthorized"  # it has expired
        assert (await bo.move(games["live"], 1, "e8")).turn == 0
        assert (await bo.game(games["seated"])).seats[0].name == "李雷"
    else:
        assert (await removed.sign_in(codes["link"])).name == "Ada"
    assert await code_of(going.me()) == "unauthorized"
    assert (await ada.game(games["left"])).seats[0].name == "Former player"
    await node.store.client.flushall()
    assert [one.name for one in await bo.leaderboard("pointrush-2")] == ["李雷", "Ada"]
    assert (await bo.game(games["waiting"])).seats[0].rating


def test_the_last_revision_of_the_tables_has_a_dump():
    assert DUMPS[-1]["revision"] == tables.REVISION, "Add one with tests/stored/new_dump.py."
