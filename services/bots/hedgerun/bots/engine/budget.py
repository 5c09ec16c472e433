"""How long a search may go on."""

from heapq import nlargest
from math import inf
from time import perf_counter

# In a look-ahead. The clock is read once for each playout, which is then under 1% of the work.
POSITIONS_IN_A_PLAYOUT = 32
# A search among several pawns ends once the runner-up would have to gain this share of all the
# playouts that are left. It looks only so often, because that reads the clock.
UNLIKELY_GAIN, PLAYOUTS_TO_A_LOOK = 0.3, 128


class Budget:
    """A time, a count of playouts, or both: whichever runs out first ends the search."""

    def __init__(self, seconds: float | None, playouts: int | None) -> None:
        self.began = perf_counter()
        self.seconds = inf if seconds is None else seconds
        self.playouts = inf if playouts is None else playouts
        self.spent = 0
        self.positions = 0  # that are left of the last playout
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
        """The same for a look-ahead, in which many positions count as one playout."""
        if not self.positions:
            if not self.take_playout():
                return False
            self.positions = POSITIONS_IN_A_PLAYOUT
        self.positions -= 1
        return True

    def is_settled(self, tries: list[int]) -> bool:
        """Whether the rest of the budget is unlikely to make another move the most tried."""
        if len(tries) < 2:  # the one move is searched for its chances
            return False
        first, second = nlargest(2, tries)
        used = self.share_used()
        return (first - second) * used > UNLIKELY_GAIN * self.spent * (1 - used)

    def share_used(self) -> float:
        if self.over:
            return 1.0
        elapsed = perf_counter() - self.began
        return max(self.spent / self.playouts, elapsed / self.seconds)
