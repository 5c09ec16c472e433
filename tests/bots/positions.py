"""Positions to put before the computers."""

from dataclasses import replace
from random import Random

from hedgerun.core import VARIANTS, Position


def arranged(variant, pawns, walls="", stock=0, turn=0):
    """Pawns by seat, as in "e1 - e9" where seat 1 is out, with `stock` walls for each."""
    start = Position.start(variant, turn)
    board, maze = start.variant.board, start.maze
    for wall in walls.split():
        maze = maze.plus(board.walls_by_name[wall])
    squares = tuple(None if pawn == "-" else board.squares[pawn] for pawn in pawns.split())
    return replace(start, squares=squares, maze=maze, walls_left=(stock,) * len(squares))


def crowded(variant):
    """Endless positions with pawns close together near a goal, amid walls. Some pawns are out."""
    chance, game = Random(variant), VARIANTS[variant]
    size = game.board.size
    while True:
        position = Position.start(variant, chance.randrange(game.players))
        for _ in range(chance.randrange(12)):
            wall = chance.choice(game.board.walls).name
            if wall in position.legal_moves():
                position = position.play(wall)
        heart = game.board.squares[chance.choice(game.board.named(chance.choice(game.goals)))]
        near = [
            square
            for square in range(size * size)
            if abs(square % size - heart % size) + abs(square // size - heart // size) <= 2
        ]
        squares = chance.sample(near, game.players)
        if game.players > 2 and chance.random() < 0.3:
            squares[(position.turn + chance.randrange(1, game.players)) % game.players] = None
        stocks = tuple(chance.randrange(3) for _ in squares)
        position = replace(position, squares=tuple(squares), walls_left=stocks)
        pawns = zip(squares, position.distances(), strict=True)
        if all(steps for square, steps in pawns if square is not None):
            yield position
