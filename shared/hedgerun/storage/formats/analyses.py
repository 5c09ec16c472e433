"""What the engine is asked for hints and analyses, and what it answers."""

from hedgerun.core.opinions import Opinion
from hedgerun.protocol.learning import MoveList
from hedgerun.storage.formats.packed import Packed


class HintJob(Packed):
    """To the computers: find the best move after these moves."""

    moves: MoveList
    expires_ms: int


class PlyJob(Packed):
    """To the computers: judge one ply of an analysis."""

    analysis: str
    ply: int


class MissedWinsJob(Packed):
    """To the computers: find the puzzles in which a player of this game went wrong."""

    moves: MoveList


class AnalysedGame(Packed):
    moves: MoveList


class KeptOpinion(Packed):
    opinion: Opinion
