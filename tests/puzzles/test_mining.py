"""Finding puzzles: by the command, in a server's public games, and in a player's own."""

import json

import pytest

from hedgerun.bots.worker import pool
from hedgerun.cli.main import main
from tests.puzzles.examples import ONE_WALL, THREE_TURNS, game_that_missed, step
from tests.puzzles.second_opinion import SHIPPED
from tests.support.archives import duel, until_settled
from tests.support.players import code_of, eventually


@pytest.fixture(autouse=True)
def no_unused_process_starts(monkeypatch):
    monkeypatch.setattr(pool, "_WARM_AT_START", dict.fromkeys(pool._WARM_AT_START, 0))


@pytest.fixture
def puzzles(tmp_path, monkeypatch, capfd):
    """Runs `hedgerun puzzles …` on a data folder of its own."""
    monkeypatch.setenv("HEDGERUN_DATA_DIR", str(tmp_path / "data"))

    def run(*arguments):
        capfd.readouterr()
        return main(["puzzles", *map(str, arguments)]), *capfd.readouterr()

    return run


def record_of(puzzle):
    tags = f'[Variant "{puzzle.variant}"]\n[Starter "{puzzle.starter}"]'
    return f"{tags}\n\n{' '.join(puzzle.moves)}\n\n"


def test_the_command_mines_records_past_a_bad_one_and_resumes(puzzles, tmp_path):
    (file := tmp_path / "games.txt").write_text(
        f'[Variant "wallrush-2"]\ne2 e2\n\n{record_of(ONE_WALL)}'
    )
    code, printed, complaints = puzzles("mine", file)
    assert (code, printed) == (1, "Games searched: 1. New puzzles: 1.\n")
    assert "illegal_step in record 1" in complaints
    assert "puzzles=1" in complaints

    file.write_text(record_of(THREE_TURNS) + record_of(ONE_WALL))
    code, printed, _ = puzzles("mine", file)
    assert (code, printed.split(".")[0]) == (0, "Games searched: 1")
    mined = {
        one["id"]: one for one in map(json.loads, puzzles("export", "--mined")[1].splitlines())
    }
    assert mined[THREE_TURNS.id]["solution"] == THREE_TURNS.answers.line()
    assert mined[ONE_WALL.id]["moves"] == list(ONE_WALL.moves)
    everything = [json.loads(line)["id"] for line in puzzles("export")[1].splitlines()]
    assert sorted(everything) == sorted({*mined, *(one.id for one in SHIPPED)})


def test_computers_games_are_resumed_where_they_stopped(puzzles):
    assert "Games searched: 2." in puzzles("mine", "--play", 2)[1]
    assert "Games searched: 1." in puzzles("mine", "--play", 3)[1]


def test_with_no_server_yet_it_prints_the_shipped_set_and_has_no_archive_to_mine(puzzles, tmp_path):
    assert len(puzzles("export")[1].splitlines()) == len(SHIPPED)
    code, _, complaints = puzzles("mine")
    assert (code, "There is no archive" in complaints) == (1, True)
    assert not (tmp_path / "data").exists()


@pytest.mark.usefixtures("any_two_are_paired")
@pytest.mark.parametrize("world", ["redis+sqlite", "cluster+postgresql"], indirect=True)
async def test_a_server_mines_its_public_games_once_and_no_others(world):
    ada, bo = await world.players(2)
    await game_that_missed(ada, THREE_TURNS)
    await duel(ada, bo, ONE_WALL.moves)
    await until_settled(node := world.nodes[0])
    bots = await world.node("bots", bot_workers=1, puzzle_mining_seconds=0.05)

    async def is_done():
        return bots.metric("puzzles_found_total") and not await node.storage.puzzles.unmined()

    await eventually(is_done)
    assert [puzzle async for puzzle, _ in node.storage.puzzles.mined_lines()] == [ONE_WALL.id]
    assert bots.metric("puzzle_games_mined_total") == 1


async def test_a_player_gets_the_wins_that_they_missed_and_nobody_else_does(world):
    await world.node("game", "matchmaker", "archive", "bots", bot_workers=1)
    ada, bo, cy = await world.players(3)
    game = await world.room_game("pointrush-2", [ada, bo])
    for ply, move in enumerate([*ONE_WALL.moves, step(ONE_WALL)]):
        await (ada, bo)[ply % 2].move(game.id, ply, move)
    winner, misser = (ada, bo) if len(ONE_WALL.moves) % 2 else (bo, ada)
    assert await code_of(misser.missed_wins(game.id)) == "game_not_over"
    await misser.resign(game.id)

    missed = (await (await world.client(token=misser.token, patience=120)).missed_wins(game.id))[-1]
    assert (missed.moves, missed.game) == (list(ONE_WALL.moves), game.id)
    assert await misser.puzzle(missed.id) == missed
    answer = await misser.attempt(missed.id, ONE_WALL.answers.line())
    assert (answer.status, answer.rating, answer.rating_change) == ("solved", 1500, None)

    assert missed not in await winner.missed_wins(game.id)
    assert await code_of(cy.missed_wins(game.id)) == "not_your_seat"
    for other in (winner, cy, await world.client()):
        assert await code_of(other.puzzle(missed.id)) == "unknown_puzzle"
    assert await code_of(cy.attempt(missed.id, [], give_up=True)) == "unknown_puzzle"

    await world.room_game("pointrush-2", [misser, cy])  # a live game with clocks
    assert await code_of(misser.missed_wins(game.id)) == "not_allowed"
    assert await code_of(misser.attempt(missed.id, [], give_up=True)) == "not_allowed"
