"""Seeded chance that is quick in C, and the same compiled or not."""


class Dice:
    """A Lehmer generator. Its products fit in 64 bits, so C and Python agree on every roll."""

    def __init__(self, seed: int) -> None:
        self.state = seed % 2147483646 + 1

    def roll(self, sides: int) -> int:
        """A number from 0 to `sides - 1`."""
        self.state = self.state * 48271 % 2147483647
        return self.state * sides >> 31
