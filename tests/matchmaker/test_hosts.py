"""A host is in charge of their room, of its game and of its Play again."""

import pytest

from tests.support.archives import until_no_trace
from tests.support.players import code_of, eventually, refusal
from tests.support.world import every_store


async def lesson(world, **options):
    """A teacher who does not play, a full room that has not started, and its two pupils."""
    teacher, *pupils = await world.players(3)
    room = await teacher.open_room(
        "pointrush-2", host_plays=False, starts_when_full=False, **options
    )
    for pupil in pupils:
        room = await pupil.join_room(room.code)
    return teacher, room, pupils


async def started(teacher, room):
    return await teacher.game((await teacher.start_room(room.code)).game)


async def test_a_full_room_waits_for_its_host_until_they_choose_otherwise(world):
    teacher, room, (ada, _) = await lesson(world)
    assert (room.status, room.starts_when_full) == ("open", False)
    assert await code_of(ada.change_room(room.code, starts_when_full=True)) == "not_host"

    room = await teacher.change_room(room.code, starts_when_full=True, hints=True)

    assert (await ada.game(room.game)).hints
    assert await code_of(teacher.change_room(room.code, locked=True)) == "room_started"


async def test_a_locked_room_takes_nobody_new_until_it_is_unlocked(world):
    teacher, room, (ada, bo) = await lesson(world)
    await teacher.remove_member(room.code, bo.id)
    await teacher.change_room(room.code, locked=True)
    fresh_browser = await world.player()

    assert await code_of(fresh_browser.join_room(room.code)) == "room_locked"
    assert (await ada.join_room(room.code)).locked
    await teacher.change_room(room.code, locked=False)
    assert len((await fresh_browser.join_room(room.code)).members) == 2


async def test_removals_and_the_lock_carry_over_to_play_again_and_whoever_asks_hosts(world):
    teacher, room, (ada, removed) = await lesson(world)
    bo, stranger = await world.players(2)
    await teacher.remove_member(room.code, removed.id)
    await bo.join_room(room.code)
    await teacher.change_room(room.code, locked=True)
    game = await bo.leave((await started(teacher, room)).id)

    again = await ada.play_again(game.id)

    assert (again.host, again.removed) == (ada.id, [removed.id])
    assert (await refusal(removed.join_room(again.code))).cause == "removed"
    assert await code_of(stranger.join_room(again.code)) == "room_locked"
    assert len((await bo.play_again(game.id)).members) == 2

    again = await teacher.play_again(game.id)
    assert (again.host, again.host_plays, len(again.members)) == (teacher.id, False, 2)
    await teacher.remove_member(again.code, bo.id)
    await teacher.leave_room(again.code)
    assert (await refusal(bo.play_again(game.id))).cause == "removed"
    assert (await ada.play_again(game.id)).removed == [removed.id, bo.id]


async def test_a_host_who_thought_the_room_was_empty_does_not_close_it(world):
    teacher, room, _ = await lesson(world)
    assert await code_of(teacher.leave_room(room.code, members=0)) == "changed"
    assert (await teacher.leave_room(room.code, members=2)).status == "closed"


@every_store
async def test_a_host_finds_their_game_ends_it_and_finds_it_again(world):
    teacher, room, (ada, _) = await lesson(world, listed=True)
    game = await started(teacher, room)
    assert [one.id for one in await teacher.hosted_games()] == [game.id]
    assert await teacher.live_games() == await ada.hosted_games() == []
    assert await code_of(ada.end_game(game.id)) == "not_host"

    for _ in range(2):
        result = (await teacher.end_game(game.id)).result
        assert (result.winner, result.reason, result.cause) == (None, "abandoned", "host")

    hosted = await eventually(lambda: history(teacher, teacher, hosted=True))
    assert hosted == [game.id]
    assert await history(teacher, teacher) == await history(ada, teacher, hosted=True) == []
    assert await teacher.hosted_games() == []
    assert (await teacher.export()).strip() == (await ada.record(game.id)).strip()


async def history(reader, player, **options):
    return [game.id for game in (await reader.history(player.id, **options)).games]


@pytest.mark.parametrize("is_over", [False, True])
async def test_an_erased_host_leaves_no_trace_in_their_game(world, is_over):
    teacher, room, (ada, bo) = await lesson(world)
    game = await started(teacher, room)
    if is_over:
        await bo.resign(game.id)
        await eventually(lambda: history(ada, ada))

    await teacher.erase()

    assert (await ada.game(game.id)).host is None
    await bo.resign(game.id)
    await until_no_trace(world.nodes[0], teacher.id)
