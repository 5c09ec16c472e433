"""Whom to challenge next: every program in turn, and most often those near one's own rating."""

from collections.abc import Mapping

# An even game tells most about a rating. With this floor, a simulated engine of any strength is
# established after 15 to 30 games against the four levels, and still meets each of them.
_LEAST_WORTH = 0.05
_NEAREST = 8


class Rotation:
    def __init__(self) -> None:
        self._turn = 0
        self._last_turns: dict[str, int] = {}

    def choose(self, own_rating: float, ratings: Mapping[str, float]) -> str | None:
        """Of the nearest, one that was never chosen, or the one whose game is most overdue."""

        def urgency(rival: str) -> tuple[bool, float]:
            chance = 1 / (1 + 10 ** ((ratings[rival] - own_rating) / 400))
            worth = max(4 * chance * (1 - chance), _LEAST_WORTH)
            waited = self._turn - self._last_turns.get(rival, -1)
            return rival not in self._last_turns, waited * worth

        nearest = sorted(ratings, key=lambda rival: abs(ratings[rival] - own_rating))[:_NEAREST]
        if (chosen := max(nearest, key=urgency, default=None)) is not None:
            self._last_turns[chosen] = self._turn
            self._turn += 1
        return chosen
