"""An exact solver for duels with at most one wall to place. It uses the rules, not the engine."""

from random import Random

from hedgerun.core import Position


class Solver:
    def __init__(self):
        self._known = {}

    def wins(self, position, seat, plies):
        """Whether a seat can force a win within so many plies, whatever the other does."""
        if position.turn is None:
            return position.outcome().winner == seat
        own_moves = (plies + (position.turn == seat)) // 2
        if position.distances()[seat] > 2 * own_moves:  # not even with a jump at every move
            return False
        key = position.squares, position.turn, position.walls_left, position.maze.slots, seat, plies
        if key not in self._known:
            outcomes = (
                self.wins(position.play(move), seat, plies - 1) for move in position.legal_moves()
            )
            self._known[key] = any(outcomes) if position.turn == seat else all(outcomes)
        return self._known[key]


def endgames(variant, seed):
    """Endless games, each as its moves and last position, where only the mover may have a wall."""
    chance = Random(seed)
    while True:
        position, moves = Position.start(variant), []
        keeper = chance.choice([None, 0, 1])  # of one wall
        while position.turn is not None:
            seat, left = position.turn, position.walls_left
            if left[seat] <= 1 and not left[1 - seat] and max(position.distances()) <= 4:
                yield moves, position
                break
            walls = [move for move in position.legal_moves() if move[-1] in "hv"]
            spends = walls and left[seat] > (seat == keeper)
            moves.append(chance.choice(walls) if spends else _evening_step(position, chance))
            position = position.play(moves[-1])


def _evening_step(position, chance):
    """A leader dawdles, so that the race stays close."""
    seat, distances = position.turn, position.distances()
    if position.pawn_moves() and distances[seat] < distances[1 - seat] - 1:
        return chance.choice(position.pawn_moves())
    return position.nearest_step()
