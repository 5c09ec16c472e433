"""Games that last a known number of plies, so that every table has the same work to do."""

from itertools import count, islice
from random import Random

from hedgerun.core.notation import PASS
from hedgerun.core.position import Position
from hedgerun.core.variants import DEFAULT_VARIANT, VARIANTS
from hedgerun.load.scripts import Script, casual_game, hindering_wall

SEATS = VARIANTS[DEFAULT_VARIANT].players
_GAMES_FOR_EACH_STARTER = 10


def usual_games(lengths: range) -> list[list[Script]]:
    """For each starter, games like those of `hedgerun load` that end within these plies."""
    chance, scripts = Random(0), []
    for starter in range(SEATS):
        games = (casual_game(DEFAULT_VARIANT, starter, chance) for _ in count())
        fitting = (game for game in games if len(game.moves) in lengths)
        scripts.append(list(islice(fitting, _GAMES_FOR_EACH_STARTER)))
    return scripts


def long_games(plies: int, walls_in: range) -> list[list[Script]]:
    """For each starter, games in which pawns wander for `plies`, and only then race to the goal."""
    chance = Random(0)
    return [
        [_long_game(starter, plies, walls_in, chance) for _ in range(_GAMES_FOR_EACH_STARTER)]
        for starter in range(SEATS)
    ]


def _long_game(starter: int, plies: int, walls_in: range, chance: Random) -> Script:
    while True:
        position, moves = Position.start(DEFAULT_VARIANT, starter), list[str]()
        while position.turn is not None:
            is_racing = position.ply >= plies
            move = position.nearest_step() if is_racing else _wander(position, walls_in, chance)
            if move == PASS:
                break
            moves.append(move)
            position = position.play(move)
        if position.turn is None:
            return Script(DEFAULT_VARIANT, starter, tuple(moves))


def _wander(position: Position, walls_in: range, chance: Random) -> str:
    """Walls are spread evenly over their plies, and no step wins."""
    assert position.turn is not None
    if position.ply in walls_in:
        turns_left = len(range(position.ply, walls_in.stop, SEATS))
        is_time = chance.randrange(turns_left) < position.walls_left[position.turn]
        if is_time and (wall := hindering_wall(position, chance)):
            return wall
    steps = [step for step in position.pawn_moves() if position.play(step).turn is not None]
    return chance.choice(steps or [PASS])
