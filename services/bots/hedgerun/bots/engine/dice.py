"""Seeded chance that is quick in C, and the same compiled or not."""

# The "minimal standard" of Park, Miller and Stockmeyer.
MODULUS = 2**31 - 1
MULTIPLIER = 48271


class Dice:
    """A Lehmer generator. Its products fit in 64 bits, so C and Python agree on every roll."""

    def __init__(self, seed: int) -> None:
        self.state = seed % (MODULUS - 1) + 1

    def roll(self, sides: int) -> int:
        """A number from 0 to `sides - 1`."""
        self.state = self.state * MULTIPLIER % MODULUS
        return self.state * sides >> 31
