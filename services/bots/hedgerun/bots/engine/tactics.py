"""What needs no search: winning at once, and not losing at once."""

from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import Moves


def safest(field: Field, moves: Moves) -> list[int]:
    """Those of `moves` that leave the least danger, or any other walls that leave less."""
    considered = moves.listed()
    dangers = [danger_after(field, move) for move in considered]
    if min(dangers):
        # A wall off every route can still stop a jump.
        moves.add_every_wall(field)
        others = moves.listed()[len(considered) :]
        more = [danger_after(field, move) for move in others]
        if more and min(more) < min(dangers):
            considered, dangers = others, more
    least = min(dangers)
    return [move for move, danger in zip(considered, dangers, strict=True) if danger == least]


def danger_after(field: Field, move: int) -> int:
    """A bit for each rival who could then win in one: the sooner their turn, the higher."""
    after = field.after(move)
    danger, rival = 0, after.turn
    while rival != field.turn:
        danger = 2 * danger + after.can_win(rival)
        rival = after.seat_after(rival)
    return danger
