"""The first start on what release bb4d45a left. Its own answers say what must be there."""

import asyncio
import itertools
import re

import pytest

from hedgerun.runtime.errors import StartupError
from hedgerun.settings import Settings
from hedgerun.storage import binding
from hedgerun.storage.importer.importer import Importer
from hedgerun.storage.live import keys
from tests.stored.dump import load, load_commands, read_dump
from tests.support.archives import all_of_redis, duel, until_empty, until_settled
from tests.support.players import code_of, eventually
from tests.support.postgres import sql
from tests.support.world import SERVER_KEY

ARCHIVE, NO_ARCHIVE = read_dump("bb4d45a-archive"), read_dump("bb4d45a-no-archive")
both_dumps = pytest.mark.parametrize("dump", [ARCHIVE, NO_ARCHIVE], ids=["archive", "no-archive"])

SETTINGS = {"server_key": SERVER_KEY, "partitions": 2}
CHANGES_WITH_TIME = {
    "turn_ms",
    "bank_ms",
    "last_seen",
    "url",
    "connected",
    "closes_in_ms",
    "resumes_in_ms",
    "deviation",
}
SET_AFTER_THE_UPGRADE = {
    "started_at",
    "ended_at",
    "turn_seconds",
}  # in games that begin or end then
# Every kind of key of the dumps that today's services use too.
OF_TODAY = re.compile(
    r"hr:(archive|partitions|listing:.*|\{u:\w+\}:playing"
    r"|\{p\d\}:(pulse|probe|deadlines|results|(game|log):.*)"
    r"|\{lobby\}:(probe|handoffs|notices|online|room|ticket|seating|receipt).*)"
)


def id_of(dump, name):
    return dump["tokens"][name].partition(".")[0]


def comparable(value, like, since):
    """Without what passes with time, and with only those fields that the release had too."""
    if isinstance(value, list) and isinstance(like, list) and len(value) == len(like):
        return [comparable(*pair, since) for pair in zip(value, like, strict=True)]
    if not (isinstance(value, dict) and isinstance(like, dict)):
        return value
    is_since = value.get("id", value.get("game")) in since
    compared = like.keys() - CHANGES_WITH_TIME - (SET_AFTER_THE_UPGRADE if is_since else set())
    if not like or all(re.fullmatch(r"\w+rush-.*", key) for key in like):  # by variant
        compared |= value.keys()
    return {key: comparable(value.get(key), like.get(key), since) for key in compared}


async def check_answers(world, node, dump):
    await until_empty(node, keys.HANDOFFS)
    await until_settled(node)
    since = [
        dump["games"][one] for one in ("of_banned", "of_going", "seated", "after_cut_takeback")
    ]
    for who, path, status, expected in dump["answers"]:
        headers = {"Authorization": f"Bearer {dump['tokens'].get(who, SERVER_KEY)}"}
        async with world.http.get(node.url + path, headers=headers) as answer:
            body = await (answer.json() if "json" in answer.content_type else answer.text())
        assert answer.status == status, (who, path)
        if status != 200:
            body = body["code"]
        elif "/rooms/" in path:  # it is older than a room can get
            expected = expected | {"status": "closed", "reason": "expired"}
        elif path.endswith("/results"):  # a backlog may be recorded in any order
            body, expected = (
                sorted(page["results"], key=lambda one: one["game"]) for page in (body, expected)
            )
        assert comparable(body, expected, since) == comparable(expected, expected, since), (
            who,
            path,
        )


async def import_alone(node):
    await binding.bind(node.store, node.storage.database)
    importer = Importer(node.storage)
    await importer.start()
    await importer.stop()


async def names_in(store):
    return {name async for some in store.scan("*", 1_000) for name in some}


async def obsolete_keys(store, dump):
    left = await names_in(store) & {key for _, key, *_ in dump["commands"]}
    return [name for name in left if not OF_TODAY.fullmatch(name)]


async def lasting_rows(url):
    tables = ("players", "devices", "links", "erased", "ratings", "tallies", "seats", "notice")
    return [sorted(await sql(url, f"SELECT * FROM {table}"), key=repr) for table in tables]


@both_dumps
@pytest.mark.parametrize("world", ["redis+sqlite", "cluster+postgresql"], indirect=True)
async def test_processes_start_together_and_all_is_there_and_plays_on(
    world, dump, any_two_are_paired
):
    store, games, codes = await load(world, dump), dump["games"], dump["codes"]
    node, *_ = await asyncio.gather(*(world.node(**SETTINGS) for _ in range(3)))
    await check_answers(world, node, dump)
    assert await obsolete_keys(store, dump) == []

    names = ("ada", "bo", "rude", "older", "veteran")
    ada, bo, rude, older, veteran = [await world.client(token=dump["tokens"][one]) for one in names]
    admin, stranger = await world.admin(), await world.client()
    for code in ("recovery", "link"):
        assert (await (await world.client()).sign_in(codes[code])).name == "Ada"
    assert (await node.storage.devices.renew(codes["cookie"]))[0].name == "Ada"
    assert (await admin.user("site-8")).id == id_of(dump, "returned")
    seats = [(await admin.user("site-7")).id, None]
    again = await admin.create_game("wallrush-2", seats, idempotency_key="first")
    assert again.id == games["ended"]
    if dump is ARCHIVE:
        assert len((await admin.results(after=dump["cursor"])).results) == 5
    else:
        assert await code_of(admin.results(after=dump["cursor"])) == "bad_request"
    public = (await stranger.statistics(id_of(dump, "ada"))).variants["wallrush-2"]
    assert (public.won, public.lost) == (1, 0)  # her loss was in an unlisted room

    for player, name in ((rude, "after_takeback"), (older, "after_cut_takeback")):
        game = await player.game(games[name])
        assert (await player.move(game.id, 0, game.legal[0])).seq == 1
    game = await ada.game(games["live"])
    await (ada, rude)[game.turn].move(game.id, 0, game.legal[0])
    assert (await veteran.me()).ratings["pointrush-2"].deviation == 70.13
    bo.id, veteran.id = id_of(dump, "bo"), id_of(dump, "veteran")
    await duel(bo, veteran)
    rating = (await veteran.me()).ratings["pointrush-2"]
    assert (rating.games, rating.provisional) == (32, False)


async def test_a_computer_whose_job_was_waiting_chooses_its_move(world):
    store, game = await load(world, NO_ARCHIVE), NO_ARCHIVE["games"]["computers_turn"]
    await world.node("game", "bots", bot_workers=1, **SETTINGS)

    async def has_answered():  # the answer waits, because this game's computers are slow to move
        answers = await store.call("XRANGE", keys.PartitionKeys.of(game).answers, "-", "+")
        return any(game.encode() in fields[b"m"] for _, fields in answers)

    await eventually(has_answered)


@both_dumps
async def test_games_that_stay_in_redis_show_their_ratings_and_no_revoked_name(
    world, dump, monkeypatch
):
    monkeypatch.setattr(Settings, "hot_ms", 10**13)
    store = await load(world, dump)
    await check_answers(world, node := await world.node(**SETTINGS), dump)

    assert keys.PartitionKeys.of(hot := dump["games"]["hot"]).game(hot) in await names_in(store)
    games = [line for line in (await all_of_redis(node)).splitlines() if ":game:" in line]
    assert not re.findall("Going|Rude", "".join(games))


class KilledError(Exception):
    pass


def kill_after(node, writes):
    """From then on, nothing that the node writes reaches either store."""
    counter = itertools.count()

    def guarded(write, is_a_write=lambda *_: True):
        async def unless_killed(*arguments, **options):
            if is_a_write(*arguments) and next(counter) >= writes:
                raise KilledError
            return await write(*arguments, **options)

        return unless_killed

    store, database = node.store, node.storage.database
    database.write, store.run = guarded(database.write), guarded(store.run)
    store.call = guarded(store.call, lambda command, *_: command in ("DEL", "SET"))


@both_dumps
async def test_it_can_be_killed_at_every_write_and_nothing_leaves_redis_before_sql_has_it(
    world, dump
):
    store, url, rows_when_a_key_had_gone = await load(world, dump), world.database_url, None
    before = await names_in(store)
    for writes in itertools.count():
        kill_after(node := world.idle_node(**SETTINGS), writes)
        try:
            await import_alone(node)
            break
        except KilledError:
            await node.storage.stop()
        gone = before - await names_in(store)
        games = {name.rpartition(":")[2] for name in gone if ":game:" in name}
        assert games <= {game for (game,) in await sql(url, "SELECT id FROM games")}
        if any(re.search(r":guest|\{r:|announcement", name) for name in gone):
            rows_when_a_key_had_gone = rows_when_a_key_had_gone or await lasting_rows(url)

    assert rows_when_a_key_had_gone == await lasting_rows(url)
    await check_answers(world, await world.node(**SETTINGS), dump)


@both_dumps
async def test_an_earlier_copy_of_redis_undoes_no_revocation_and_counts_nothing_twice(world, dump):
    store = await load(world, dump)
    node = await world.node(**SETTINGS)
    admin, ada = await world.admin(), await world.client(token=dump["tokens"]["ada"])
    await ada.remove_device((await ada.devices())[1].id), await ada.new_recovery_code()
    await ada.leave(dump["games"]["live"])
    await admin.erase_player(id_of(dump, "bo")), await admin.remove_notice()
    await admin.change_player(id_of(dump, "veteran"), banned=True)
    await until_settled(node), await node.stop()
    rows = await lasting_rows(world.database_url)

    # The players' records are older still: from before the revocations that the release made.
    await store.client.flushall()
    await load_commands(store, dump["commands"] + dump["earlier"])
    await until_settled(node := await world.node(**SETTINGS))

    assert await lasting_rows(world.database_url) == rows
    for name in ("phone", "removed", "older_removed", "gone", "going", "banned", "bo", "veteran"):
        client = await world.client(node, dump["tokens"][name])
        assert await code_of(client.me()) == "unauthorized"
    for code in ("recovery", "link"):
        assert await code_of(client.sign_in(dump["codes"][code])) == "unauthorized"
    ada = await world.client(node, ada.token)
    assert (await ada.game(dump["games"]["live"])).result
    assert await obsolete_keys(store, dump) == []


async def test_a_copy_that_comes_back_under_a_running_server_is_imported(world, monkeypatch):
    monkeypatch.setattr("hedgerun.storage.importer.importer._LOOK_SECONDS", 0.05)
    node = await world.node(**SETTINGS)  # on an empty Redis, by mistake
    copy = [one for one in NO_ARCHIVE["commands"] if re.search(r":guest|\{r:", one[1])]
    await load_commands(node.store, copy)
    await node.store.call("DEL", "hr:imported")

    await eventually(lambda: node.store.get("hr:imported"))
    ada = await world.client(token=NO_ARCHIVE["tokens"]["ada"])
    assert (await ada.me()).ratings["pointrush-2"].games == 2


async def test_the_redis_of_another_server_is_refused_and_loses_nothing(world):
    store = await load(world, NO_ARCHIVE)
    await import_alone(world.idle_node(**SETTINGS))
    await store.client.flushall()
    await load(world, read_dump("format-1"))
    before = await names_in(store)

    with pytest.raises(StartupError, match="the players of another Redis"):
        await world.node(**SETTINGS)
    assert await names_in(store) >= before


async def test_a_damaged_value_stays_and_holds_up_no_other(world):
    store, games = await load(world, NO_ARCHIVE), NO_ARCHIVE["games"]
    damaged = [
        f"hr:{{u:{id_of(NO_ARCHIVE, 'veteran')}}}:guest",
        f"hr:{{r:pointrush-2}}:rated:{games['counted']}",
        keys.PartitionKeys.of(games["own"]).log(games["own"]),
    ]
    for key in damaged:
        await store.call("SET", key, b"\xc1")
    await until_settled(await world.node(**SETTINGS))

    assert await names_in(store) >= set(damaged)
    newcomer = await world.client(token=NO_ARCHIVE["tokens"]["newcomer"])
    assert (await newcomer.me()).ratings["pointrush-2"].games == 1
    assert [game.id for game in (await newcomer.history(id_of(NO_ARCHIVE, "newcomer"))).games] == [
        games["counted"]
    ]
