"""What a finished game means for each seat: its place, and what it adds to its player's record."""

from typing import Literal

from hedgerun.core.game import Game

Outcome = Literal["won", "lost", "no_winner"]


def places(game: Game) -> list[int]:
    """By seat, from 1. Seats that share a place leave the next ones empty, as in 1, 2, 2, 4."""
    assert game.result is not None
    winner, distances = game.result.winner, game.position.distances()

    def rank(seat: int) -> tuple[int, int]:
        if game.seats[seat].state != "playing":
            return 2, 0
        return (0, 0) if winner in (None, seat) else (1, distances[seat] or 0)

    ranks = [rank(seat) for seat in range(len(game.seats))]
    return [1 + sum(other < own for other in ranks) for own in ranks]


def outcome(game: Game, seat: int) -> Outcome | None:
    """None for a game that does not count in the record of the seat's player."""
    assert game.result is not None
    setup, own, winner = game.setup, game.seats[seat], game.result.winner
    if setup.terms.origin == "device" or setup.start_ply:
        return None
    # When the only person leaves, the game ends there, and no computer ever plays their seat.
    is_alone = sum(entrant.bot is None for entrant in setup.entrants) == 1
    if own.bot and not (is_alone and own.state == "left"):
        return "lost"
    if winner is None:
        return "no_winner"
    if winner != seat:
        return "lost"
    return None if own.had_a_hint or setup.takebacks else "won"
