"""Puzzles through the API: what is shown, what is right, and what is rated."""

import asyncio
from dataclasses import replace

import pytest

from tests.puzzles.examples import EQUAL_MOVES, ONE_WALL, THREE_TURNS, step
from tests.puzzles.second_opinion import SHIPPED
from tests.support.archives import until_no_trace
from tests.support.players import code_of, refusal
from tests.support.world import every_store


async def test_a_puzzle_with_two_equally_good_moves_takes_both(world):
    ada = await world.player()
    first, second = EQUAL_MOVES.answers.right
    for move in (first, second):
        answer = await ada.attempt(EQUAL_MOVES.id, [move])
        assert (answer.status, answer.solution) == ("solved", [move])


@every_store
async def test_a_puzzle_that_is_solved_again_changes_no_rating(world):
    ada, line = await world.player(), ONE_WALL.answers.line()
    answers = await asyncio.gather(*(ada.attempt(ONE_WALL.id, line) for _ in range(3)))
    (rated,) = [answer for answer in answers if answer.rating_change]
    assert rated.rating == pytest.approx(1500 + rated.rating_change)
    assert {answer.rating for answer in answers} == {rated.rating} != {1500}
    after = await ada.puzzle(ONE_WALL.id)
    assert after.solved
    assert after.rating < ONE_WALL.first_rating

    assert (await ada.attempt(ONE_WALL.id, [step(ONE_WALL)])).rating == rated.rating
    assert await ada.puzzle(ONE_WALL.id) == after
    assert (await ada.puzzle_record()).attempted == 1
    assert (await ada.next_puzzle("pointrush-2", "jump")).variant == "pointrush-2"


async def test_a_line_gets_the_same_defence_each_time_and_no_solution_before_its_end(world):
    ada, line = await world.player(), THREE_TURNS.answers.line()
    shown = await ada.puzzle(f"{THREE_TURNS.id.upper()} ")
    assert shown.moves == list(THREE_TURNS.moves)
    assert not set(line[::2]) & set(shown.model_dump_json(exclude={"moves"}).split('"'))
    for ply in (1, 1, 3):
        answer = await ada.attempt(THREE_TURNS.id, line[:ply])
        assert answer.model_dump(exclude_none=True) == {"status": "right", "reply": line[ply]}
    assert (await ada.puzzle_record()).attempted == 0
    answer = await ada.attempt(THREE_TURNS.id, [move.upper() for move in line])
    assert (answer.status, answer.reply, answer.solution) == ("solved", None, line)


async def test_a_wrong_move_is_refuted_and_rated_and_a_second_try_is_not(world):
    ada, line = await world.player(), THREE_TURNS.answers.line()
    wrong = await ada.attempt(THREE_TURNS.id, [step(THREE_TURNS)])
    assert (wrong.status, wrong.solution, wrong.loses) == ("wrong", line, True)
    assert wrong.refutation in THREE_TURNS.position().play(step(THREE_TURNS)).legal_moves()
    assert wrong.rating < 1500
    again = await ada.attempt(THREE_TURNS.id, line)
    assert (again.status, again.rating, again.rating_change) == ("solved", wrong.rating, None)
    seen = await ada.puzzle(THREE_TURNS.id)
    assert seen.solved is False
    assert seen.rating > THREE_TURNS.first_rating


async def test_no_list_of_moves_tests_a_move_or_shows_the_solution_for_free(world):
    ada, bo, cy = await world.players(3)
    line, position = THREE_TURNS.answers.line(), THREE_TURNS.position()
    probe = []
    for _ in range(3):
        probe.append(min(set(position.pawn_moves()) - {position.nearest_step()}))
        position = position.play(probe[-1])
    answers = [
        await ada.attempt(THREE_TURNS.id, probe),
        await bo.attempt(THREE_TURNS.id, probe[:2], give_up=True),
        await cy.attempt(THREE_TURNS.id, line[:2], give_up=True),
    ]
    for answer in answers:
        assert (answer.status, answer.solution) == ("wrong", line)
        assert answer.rating_change < 0


async def test_moves_that_are_no_attempt_are_refused_with_their_cause_and_cost_nothing(world):
    ada, line = await world.player(), THREE_TURNS.answers.line()
    after = THREE_TURNS.position().play(line[0])
    other = next(move for move in after.pawn_moves() if move != line[1])
    for moves, code, words in (
        ([], "bad_request", "your own"),
        (line[:2], "bad_request", "your own"),
        ([line[0], other, line[2]], "bad_request", f"is {line[1]}"),
        (["z99"], "off_board", "z99"),
        (["out"], "illegal_step", "Only the server"),
        (["resign"], "bad_notation", "not a move"),
        (["e2"] * 41, "bad_request", "40"),
    ):
        refused = await refusal(ada.attempt(THREE_TURNS.id, moves))
        assert (refused.code, words in refused.detail) == (code, True), refused.detail
    for nothing in ("nosuchid", "a\0b", "a_b", "é"):
        assert await code_of(ada.attempt(nothing, ["e2"])) == "unknown_puzzle"
    assert "pointrush-2" in (await refusal(ada.next_puzzle("wallrush-centre"))).detail
    assert await code_of(ada.next_puzzle(theme="fork")) == "bad_request"
    assert await code_of((await world.client()).attempt(ONE_WALL.id, ["e2"])) == "unauthorized"
    assert (await ada.puzzle_record()).attempted == 0


async def test_the_next_puzzle_is_near_your_rating_and_new_to_you_until_none_is_left(world):
    ada = await world.player()
    assert abs((await ada.next_puzzle()).rating - 1500) < 150
    for _ in range(4):
        await ada.attempt((await ada.next_puzzle()).id, [], give_up=True)
    fallen = (await ada.puzzle_record()).rating
    assert fallen < 1200
    assert abs((await ada.next_puzzle()).rating - fallen) < 150

    left = {one.id for one in SHIPPED if one.variant == "pointrush-2" and "guard" in one.themes}
    while left:
        puzzle = await ada.next_puzzle("pointrush-2", "guard")
        left.remove(puzzle.id)
        await ada.attempt(puzzle.id, [], give_up=True)
    assert (await refusal(ada.next_puzzle("pointrush-2", "guard"))).cause == "all_attempted"


async def test_a_later_shipped_set_changes_a_puzzles_themes_and_not_its_rating(world):
    node = await world.node("game")
    earlier = replace(ONE_WALL, themes=("long",), first_rating=9000)
    await node.storage.puzzles.keep([earlier], "an earlier set", 1)
    found = await node.storage.puzzles.nearest(9000, ONE_WALL.variant, ONE_WALL.themes[0], "ada")
    assert found == (ONE_WALL, 9000)


async def test_everyone_has_one_daily_puzzle_and_tomorrow_another(world):
    nodes = [await world.node("game") for _ in range(2)]
    one, other = [await world.client(node) for node in nodes]
    assert (
        len({each.id for each in await asyncio.gather(one.daily_puzzle(), other.daily_puzzle())})
        == 1
    )
    month = [(await nodes[0].storage.puzzles.daily(day)).puzzle.id for day in range(30)]
    assert len(set(month)) == 30


async def test_a_streak_ends_with_a_miss_and_the_record_is_exported_and_erased(world):
    ada = await world.player()
    for puzzle in (ONE_WALL, EQUAL_MOVES):
        await ada.attempt(puzzle.id, puzzle.answers.line())
    assert (await ada.puzzle_record()).streak == 2
    await ada.attempt(THREE_TURNS.id, [step(THREE_TURNS)])
    record = await ada.puzzle_record()
    assert (record.streak, record.best_streak, record.provisional) == (0, 2, True)
    assert [one.solved for one in record.recent] == [True, True, False]
    assert record.recent[-1].rating == record.rating
    assert (await ada.export_account()).puzzles == record.recent
    assert world.nodes[0].metric("puzzle_attempts_total", status="solved") == 2

    await ada.erase()
    await until_no_trace(world.nodes[0], ada.id)


async def test_a_program_is_rated_but_does_not_change_a_puzzles_rating(world):
    program = await world.client()
    await program.sign_up("Solver", program=True)
    assert (await program.attempt(ONE_WALL.id, ONE_WALL.answers.line())).rating_change > 0
    assert (await program.puzzle(ONE_WALL.id)).rating == ONE_WALL.first_rating
