"""What searches between two pawns have found, by a position's key."""

from array import array

from hedgerun.bots.engine.codes import NO_MOVE

SCORE_MASK = 0xFFFF  # a judgement is a key with a score in these bits,
SCORE_ZERO = 0x8000  # counted from here


class Table:
    """Each slot keeps the last position that came to it. A slot takes 24 bytes."""

    def __init__(self, bits: int) -> None:
        slots = 1 << bits
        self.mask = slots - 1
        self.keys = array("q", [-1]) * slots
        self.findings = array("h", [0]) * (4 * slots)
        self.judgements = array("q", [-1]) * slots
        # What `find` found: the depth of the search, its best move, and bounds on the score.
        self.depth = self.move = self.least = self.most = 0
        self.judgement = 0

    def find(self, key: int) -> bool:
        slot = key & self.mask
        if self.keys[slot] != key:
            self.move = NO_MOVE
            return False
        self.depth, self.move = self.findings[4 * slot], self.findings[4 * slot + 1]
        self.least, self.most = self.findings[4 * slot + 2], self.findings[4 * slot + 3]
        return True

    def keep(self, key: int, depth: int, move: int, least: int, most: int) -> None:
        slot = key & self.mask
        self.keys[slot] = key
        self.findings[4 * slot], self.findings[4 * slot + 1] = depth, move
        self.findings[4 * slot + 2], self.findings[4 * slot + 3] = least, most

    def find_judgement(self, key: int) -> bool:
        """Whether the net's score is known, which is then in `judgement`."""
        kept = self.judgements[key & self.mask]
        self.judgement = (kept & SCORE_MASK) - SCORE_ZERO
        return kept | SCORE_MASK == key | SCORE_MASK

    def keep_judgement(self, key: int, score: int) -> None:
        self.judgements[key & self.mask] = key & ~SCORE_MASK | score + SCORE_ZERO
