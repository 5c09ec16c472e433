"""Shipped puzzles of each shape that the tests need. The plain solver can finish each quickly."""

from tests.puzzles.second_opinion import SHIPPED

_BY_ID = {puzzle.id: puzzle for puzzle in SHIPPED}

ONE_WALL = _BY_ID["2qzofceq3d"]  # pointrush-2: f5h
EQUAL_MOVES = _BY_ID["uwzxuwt4zb"]  # e1v or e2v
THREE_TURNS = _BY_ID["qqg5msw7y3"]  # d8h f8, b6 f7, f6v


def step(puzzle):
    """Its first move if the solver only walks, which is always wrong."""
    return puzzle.position().nearest_step()


async def game_that_missed(player, puzzle):
    """A finished game on one device, in which the puzzle's win was missed."""
    moves = [*puzzle.moves, step(puzzle)]
    game = await player.play_on_one_device(puzzle.variant, starter=puzzle.starter, moves=moves)
    return await player.resign(game.id)
