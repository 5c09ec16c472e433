"""A room with a daily clock stays open for days, and nobody waits in it."""

import time

from hedgerun.protocol.limits import DAILY_ROOMS_PER_PLAYER
from hedgerun.storage.live import keys
from tests.support.archives import until_no_trace
from tests.support.players import eventually, refusal
from tests.support.world import every_store

DAY = 86_400
DAILY = {"turn_seconds": DAY}


async def codes_of(player):
    return [room.code for room in await player.rooms()]


@every_store
async def test_it_outlasts_every_other_wait_and_starts_when_it_is_full(world):
    ada, bo = await world.players(2)
    daily = await ada.open_room("wallrush-2", **DAILY)
    assert (daily.speed, round(daily.closes_in_ms / 1000 / DAY, 2)) == ("daily", 14)

    await ada.queue("wallrush-2", people_only=True)
    second = await ada.open_room("wallrush-edge", **DAILY)
    assert (await ada.ticket()).status == "waiting"
    live = await ada.open_room("wallrush-2")
    assert await codes_of(ada) == [live.code, daily.code, second.code]

    own = await bo.open_room("wallrush-2")
    game = await bo.game((await bo.join_room(daily.code)).game)

    assert game.speed == "daily"
    assert await codes_of(ada) == [live.code, second.code]
    assert await codes_of(bo) == [own.code]


async def test_it_is_reviewed_only_when_its_time_is_up_or_a_name_changes(world):
    ada = await world.player()
    room = await ada.open_room("wallrush-2", **DAILY)

    async def rests():
        at_ms = await world.nodes[0].store.call("ZSCORE", keys.ROOM_DEADLINES, room.code)
        return float(at_ms) > 1000 * (time.time() + 13 * DAY)

    assert await rests()
    await ada.rename("Countess")
    assert (await ada.room(room.code)).members[0].name == "Countess"
    await eventually(rests)


async def test_a_player_is_in_only_so_many(world):
    ada, bo = await world.players(2)
    rooms = [await ada.open_room(**DAILY) for _ in range(DAILY_ROOMS_PER_PLAYER)]
    another = await bo.open_room(**DAILY)

    for request in (ada.open_room(**DAILY), ada.join_room(another.code)):
        assert "open daily rooms" in (await refusal(request)).detail
    await ada.leave_room(rooms[0].code)
    await ada.join_room(another.code)
    assert await codes_of(ada) == [room.code for room in (*rooms[1:], another)]


async def test_it_keeps_nobody_from_play_again(world):
    ada, bo = await world.players(2)
    room = await ada.open_room("pointrush-2")
    game = (await bo.join_room(room.code)).game
    daily = [await one.open_room(**DAILY) for one in (ada, bo)]
    async with bo.socket() as socket:
        await socket.watch(game)
        await bo.resign(game)
        again = await ada.play_again(game)

    assert len(again.members) == 2
    assert await codes_of(bo) == [again.code, daily[1].code]


async def test_play_again_after_a_daily_game_ends_no_wait_and_needs_no_host(world):
    ada, bo = await world.players(2)
    room = await ada.open_room("wallrush-2", **DAILY)
    await bo.resign(game := (await bo.join_room(room.code)).game)
    live = await ada.open_room()

    again = await ada.play_again(game)

    assert await codes_of(ada) == [live.code, again.code]
    assert (await bo.play_again(game)).status == "started"


async def test_an_erasure_reaches_each_of_them(world):
    ada, bo = await world.players(2)
    hosted, joined = [await one.open_room("wallrush-edge", **DAILY) for one in (ada, bo)]
    await ada.join_room(joined.code)
    await bo.join_room(hosted.code)

    await ada.erase()

    await until_no_trace(world.nodes[0], ada.id)
    assert [(room.code, len(room.members)) for room in await bo.rooms()] == [(joined.code, 1)]
