"""The four levels on the programs' ladder, and what they may cost."""

import asyncio

from hedgerun.client import ApiError
from tests.support.archives import until_no_trace
from tests.support.players import code_of, game_when, play_to_the_end, refusal, until_online


async def program(world, name="Robot"):
    client = await world.client()
    client.id = (await client.sign_up(name, program=True)).id
    return client


async def test_the_levels_are_on_the_programs_leaderboard_and_not_on_the_peoples(world):
    ada = await world.player()

    ladder = await ada.leaderboard("wallrush-2", programs=True)

    assert [one.level for one in ladder] == ["nightmare", "hard", "normal", "easy"]
    assert not any(one.provisional for one in ladder)
    assert (await ada.player(ladder[1].id)).ratings["wallrush-2"].rating == ladder[1].rating
    assert len(await ada.leaderboard("wallrush-2", programs=True, limit=2)) == 2
    assert await ada.leaderboard("wallrush-2") == []
    assert await ada.leaderboard("wallrush-2", programs=True, speed="daily") == []


async def test_a_game_against_a_level_moves_only_the_programs_rating(world, no_fallback):
    node = await world.node(
        "game", "matchmaker", "archive", "bots", bot_pace_seconds=0, bot_workers=1
    )
    robot = await program(world)

    taken = await robot.challenge(to="level-easy", rated=True)
    assert (taken.status, taken.to.name, taken.to.rating.rating) == ("accepted", "Easy", 900)
    await robot.game(taken.game)
    assert await code_of(robot.hint(["e2"], "wallrush-2")) == "not_allowed"
    await play_to_the_end(robot, taken.game)

    rating = (await robot.me()).ratings["wallrush-2"]
    game = await game_when(robot, taken.game, lambda game: game.seats[0].rating)
    own, level = sorted(game.seats, key=lambda seat: seat.player is None)
    assert (own.rating.after > 1500) == (own.place == 1)
    assert (rating.games, rating.rating) == (1, own.rating.after)
    assert (level.bot, level.rating.before, level.rating.after) == ("easy", 900, 900)
    await world.wire(robot)
    await until_online(node, robot)
    last = (await robot.leaderboard("wallrush-2", programs=True))[-1]
    assert (last.id, last.provisional, last.online) == (robot.id, True, True)
    assert (await robot.lobby()).programs[0].rating.games == 1


async def test_a_level_takes_no_person_and_no_slow_game(world):
    ada, robot = await world.player(), await program(world)

    assert await code_of(ada.challenge(to="level-hard")) == "not_allowed"
    for clock in ({"clock": False}, {"turn_seconds": 86_400}):
        assert await code_of(robot.challenge(to="level-hard", **clock)) == "not_allowed"
    assert (await robot.challenges()).outgoing == []


async def test_a_person_gets_a_rated_game_against_a_program_only_by_choosing_it(world):
    ada, robot = await world.player(), await program(world)

    for_anyone = await ada.challenge(listed=True, rated=True)
    assert await code_of(robot.accept(for_anyone.id)) == "not_allowed"
    assert (await robot.accept((await ada.challenge(to=robot.id, rated=True)).id)).rated
    assert (await ada.accept((await robot.challenge(listed=True, rated=True)).id)).rated


async def test_a_level_plays_only_so_many_at_once_and_each_program_once(world):
    await world.node(ladder_games=2)
    robots = [await program(world) for _ in range(4)]

    answers = await asyncio.gather(
        *(one.challenge(to="level-hard") for one in robots), return_exceptions=True
    )

    refused = [one for one, it in zip(robots, answers, strict=True) if isinstance(it, ApiError)]
    assert [it.code for it in answers if isinstance(it, ApiError)] == ["rate_limited"] * 2
    seated = next(one for one in robots if one not in refused)
    assert "Finish that game" in (await refusal(seated.challenge(to="level-hard"))).detail
    assert (await refused[0].challenge(to="level-easy")).game
    await seated.resign(answers[robots.index(seated)].game)
    assert (await refused[0].challenge(to="level-hard")).game


async def test_an_operator_can_take_the_levels_off_the_ladder(world):
    await world.node(ladder_games=0)
    robot = await program(world)

    assert await robot.leaderboard("wallrush-2", programs=True) == []
    assert await code_of(robot.challenge(to="level-easy")) == "not_allowed"


async def test_a_program_that_has_played_a_level_can_be_erased_without_a_trace(world):
    robot = await program(world, "Erasable")
    await robot.game((await robot.challenge(to="level-easy", rated=True)).game)

    await robot.erase()

    await until_no_trace(world.nodes[0], robot.id, "Erasable")
