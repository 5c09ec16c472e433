"""The positions that keep coming back in a game, which a job alone does not show."""

from collections import Counter, OrderedDict
from typing import NamedTuple

from hedgerun.core.position import Position

MOST_GAMES = 4096  # more than one pool's processes can play at once
MOST_TURNS = 96  # of one game: 32 rounds of three computers, in which a stand-off has long shown


class _Turn(NamedTuple):
    ply: int
    walls: int
    pawns: tuple[int | None, ...]  # and whose turn it is
    packed: bytes


class Standoffs:
    """Remembers the turns that this pool was asked for since each game's last wall.

    With several pools each sees a share of a game's turns, so a stand-off shows later.
    """

    def __init__(self) -> None:
        self._games: OrderedDict[str, list[_Turn]] = OrderedDict()

    def history(self, game: str, position: Position, packed: bytes) -> list[bytes]:
        """Note a turn, and give those earlier ones whose position has come up more than once."""
        now = _Turn(
            position.ply, sum(position.walls_left), (position.turn, *position.squares), packed
        )
        # A turn may be asked for twice, or taken back.
        turns = [
            turn
            for turn in self._games.pop(game, [])[1 - MOST_TURNS :]
            if turn.ply < now.ply and turn.walls == now.walls
        ]
        self._games[game] = [*turns, now]
        if len(self._games) > MOST_GAMES:
            self._games.popitem(last=False)
        times = Counter(turn.pawns for turn in self._games[game])
        return [turn.packed for turn in turns if times[turn.pawns] > 1]
