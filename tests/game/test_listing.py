"""The list of live games, and what seats and events say of programs and of time."""

from datetime import UTC, datetime

import pytest

from hedgerun.storage.live import keys
from tests.support.archives import until_out_of_redis, until_settled


async def ids(client, *variant, **options):
    return [game.id for game in await client.listed_games(*variant, **options)]


async def room_game(host, variant, **options):
    return (await host.start_room((await host.open_room(variant, **options)).code)).game


@pytest.mark.parametrize("world", ["memory+sqlite", "cluster+sqlite"], indirect=True)
async def test_only_listed_rooms_and_quick_matches_of_two_people_are_listed_while_live(world):
    node = await world.node(quick_match_seconds=0)
    ada, bo, cy = await world.players(3)
    anyone = await world.client()
    await cy.play_computers(), await cy.play_on_one_device()
    await cy.game(await room_game(cy, "wallrush-2"))
    await cy.game(await cy.quick_match("wallrush-edge"))  # with computers only
    assert await ids(anyone) == []

    room = (await cy.game(await room_game(cy, "pointrush-3", listed=True))).id
    await ada.queue("pointrush-2", people_only=True)
    quick = (await ada.game(await bo.quick_match("pointrush-2"))).id
    await cy.move(room, 0, "c3h")
    assert await ids(anyone) == [quick, room]
    assert await ids(anyone, limit=1) == [quick]
    (shown,) = await anyone.listed_games("Pointrush-3")
    assert (shown.ply, shown.walls, shown.pawns) == (1, ["c3h"], ["f1", "a6", "f11"])

    await bo.leave(quick)
    assert await ids(anyone) == [room]
    await until_settled(node)
    assert not await node.store.call("EXISTS", keys.listing("pointrush-2"))


async def test_a_listed_game_that_never_began_is_struck_off(world):
    node, listing = await world.node(), keys.listing("wallrush-2")
    await node.store.call("ZADD", listing, 1, "0" * 24 + "-0")
    assert await ids(await world.client()) == []
    assert not await node.store.call("EXISTS", listing)


async def test_a_programs_seat_says_so_in_every_mode_and_in_the_archive(world, tmp_path):
    node = await world.node(database_url=f"sqlite:///{tmp_path}/a", hot_seconds=0)
    ada, robot = await world.player("Ada"), await world.client()
    robot.id = (await robot.sign_up("Robot", program=True)).id
    challenge = await ada.challenge("pointrush-2", to=robot.id, rated=True)
    rated = await ada.game((await robot.accept(challenge.id)).game)
    for ply, move in enumerate(("f2", "f10")):
        await (ada if rated.seats[ply].player == ada.id else robot).move(rated.id, ply, move)
    await robot.leave(rated.id)
    await until_out_of_redis(node, rated.id)
    rematch = await robot.start_room((await robot.play_again(rated.id)).code)
    games = [
        await ada.game(rated.id),
        *(await ada.history(ada.id)).games,
        await ada.game(rematch.game),
        await robot.play_computers(),
        await robot.play_on_one_device(),
        await world.room_game("pointrush-3", [ada, robot]),
        await world.room_game("pointrush-3", [robot, ada]),
    ]
    for game in games:
        programs = [seat.program for seat in game.seats]
        assert any(programs)
        assert programs == [seat.player == robot.id for seat in game.seats]
    leaders = await ada.leaderboard("pointrush-2", programs=True)
    assert [(one.name, one.program) for one in leaders if not one.level] == [("Robot", True)]


async def test_a_game_and_each_of_its_events_say_when(world):
    ada, bo = await world.players(2)
    before = datetime.now(UTC).replace(microsecond=0)
    game = await world.room_game("pointrush-2", [ada, bo])
    wire = await world.watching(game)
    moved = await ada.move(game.id, 0, "f2")
    over = await bo.leave(game.id)
    events = await ada.events(game.id)
    moments = [game.started_at, *(event.at for event in events), over.ended_at]
    times = [before, *map(datetime.fromisoformat, moments), datetime.now(UTC)]
    assert (game.ended_at, len(events), times) == (None, 3, sorted(times))
    assert (await wire.next("moved"))["at"] == moved.at == events[0].at
    await ada.me()
    (summary,) = (await ada.history(ada.id)).games
    assert (summary.started_at, summary.ended_at) == (game.started_at, events[-1].at)
