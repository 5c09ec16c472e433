"""Telling the number of a round from a move that has lost its letter, such as 12 for e2."""

from collections.abc import Generator
from dataclasses import dataclass, field

from hedgerun.core.notation import OUT, Number, split_words


@dataclass(slots=True)
class _Round:
    number: Number | None  # None for what comes before the first
    moves: list[str] = field(default_factory=list)


def moves_in(text: str) -> Generator[None, None, list[str]]:
    """The words of the moves. A number that is out of place stays among them, to be refused."""
    rounds = [_Round(None)]
    for word in split_words(text):
        yield
        if isinstance(word, Number):
            rounds.append(_Round(word))
        else:
            rounds[-1].moves.append(word)
    moves: list[str] = []
    if any(one.moves for one in rounds):
        for at, one in enumerate(rounds):
            yield
            if one.number and not _is_in_place(one.number, rounds, at):
                moves.append(one.number.typed)
            moves += one.moves
    return moves


def _is_in_place(number: Number, rounds: list[_Round], at: int) -> bool:
    before, has_moves = rounds[at - 1], bool(rounds[at].moves)
    following = rounds[at + 1].number if at + 1 < len(rounds) else None
    if not number.is_bare and has_moves:
        return at > 1 or not before.moves or following is not None
    if before.number is None:
        follows_on = number.value == 1 and not before.moves and following is not None
    else:
        follows_on = number.value == before.number.value + 1
    if not number.is_bare:  # a round that was numbered and never played
        return follows_on and (number.starts_a_line or _is_whole(before, rounds[at - 2]))
    leads_on = following is None or following.value == number.value + 1
    return follows_on and leads_on and has_moves and (at == 1 or _is_whole(before, rounds[at - 2]))


def _is_whole(one: _Round, earlier: _Round) -> bool:
    return len(one.moves) >= max(sum(move.lower() != OUT for move in earlier.moves), 1)
