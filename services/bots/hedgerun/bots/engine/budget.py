"""How long a search may go on."""

from math import inf
from time import perf_counter


class Budget:
    """A time, a count of playouts, or both: whichever runs out first ends the search."""

    def __init__(self, seconds: float | None, playouts: int | None) -> None:
        self.began = perf_counter()
        self.seconds = inf if seconds is None else seconds
        self.playouts = inf if playouts is None else playouts
        self.spent = 0
        self.positions = 0
        self.over = False

    def limit(self, playouts: int) -> None:
        self.playouts = min(self.playouts, playouts)

    def take_playout(self) -> bool:
        """Whether there is room for one more playout, which is then counted."""
        if self.over or self.spent >= self.playouts or perf_counter() - self.began >= self.seconds:
            self.over = True
            return False
        self.spent += 1
        return True

    def take_position(self) -> bool:
        """The same for a look-ahead, in which 32 positions count as one playout."""
        if self.positions % 32 == 0 and not self.take_playout():
            return False
        self.positions += 1
        return True

    def share_used(self) -> float:
        if self.over:
            return 1.0
        elapsed = perf_counter() - self.began
        return max(self.spent / self.playouts, elapsed / self.seconds)
