"""What a game's clocks show, and when the server has to act."""

from dataclasses import dataclass, replace

from hedgerun.core.game import Game

BOT_PATIENCE_MS = 4_000  # after a computer's move was due, the server plays it
IDLE_MS = 7 * 24 * 3_600_000  # a game with no clock is abandoned
RECLAIM_MS = 60_000  # a game whose last person has lost their seat waits so long for them
RETURN_MS = 10_000  # after an outage, a turn that starts again waits so long for its player
LEAST_LEFT_MS = 60_000  # enough to come back and move


@dataclass(frozen=True)
class Outages:
    """All that the clocks need to know of every outage so far.

    A game notes `total_ms` when its turn begins. What has been added since is given back to that
    turn, so outages add up though no game is written when one ends.
    """

    counted_from_ms: int = 0  # the end of the last outage whose length is not known
    resumed_ms: int = 0  # the end of the last one
    total_ms: int = 0  # how long they have lasted since `counted_from_ms`


NO_OUTAGES = Outages()


def after_outage(game: Game, outages: Outages) -> Game:
    """The game with its turn's start moved later by the outages since. It is safe to repeat.

    An idle game keeps its age, or a weekly restart would keep it for ever.
    """
    if game.turn_started_ms >= outages.resumed_ms:
        started_ms = game.turn_started_ms
    elif game.bot_to_move:
        started_ms = outages.resumed_ms
    elif (limit_ms := turn_limit_ms(game)) is None:
        return game
    elif limit_ms <= LEAST_LEFT_MS:
        started_ms = outages.resumed_ms + RETURN_MS
    else:
        started_ms = outages.resumed_ms - min(_used_ms(game, outages), limit_ms - LEAST_LEFT_MS)
    if game.result or (started_ms == game.turn_started_ms and game.outages_ms == outages.total_ms):
        return game
    return replace(game, turn_started_ms=started_ms, outages_ms=outages.total_ms)


def awaited_player(game: Game, outages: Outages, now_ms: int) -> str | None:
    """The person whose turn starts again after an outage, while the clocks stand still for them."""
    resumed_ms = outages.resumed_ms
    is_waiting = now_ms < resumed_ms + RETURN_MS and (
        game.turn_started_ms < resumed_ms < after_outage(game, outages).turn_started_ms
    )
    return game.player_to_move if is_waiting else None


def reclaim_wait_ms(game: Game, now_ms: int) -> int | None:
    """What remains of the wait for a person to take their seat back, if the game is in one."""
    if game.turn_started_ms <= now_ms or game.result or game.has_a_person_playing:
        return None
    return game.turn_started_ms - now_ms


def turn_limit_ms(game: Game) -> int | None:
    """The limit on this turn: the least of a turn, the mover's bank and the no-show time."""
    turn, turn_ms = game.turn, game.setup.timing.turn_ms
    if turn is None or turn_ms is None:
        return None
    if (seat := game.seats[turn]).bot:
        return turn_ms
    if not seat.has_moved and (no_show_ms := game.setup.terms.no_show_ms):
        turn_ms = min(turn_ms, max(no_show_ms - seat.timeouts * turn_ms, 0))
    return turn_ms if game.banks_ms is None else min(turn_ms, game.banks_ms[turn])


def turn_left_ms(game: Game, now_ms: int) -> int | None:
    limit_ms = turn_limit_ms(game)
    return None if limit_ms is None else limit_ms - _spent_ms(game, now_ms, limit_ms)


def banks_left_ms(game: Game, now_ms: int) -> tuple[int, ...] | None:
    """The banks with this turn's time so far taken off. A computer's turn is free."""
    if game.banks_ms is None or game.bot_to_move or (limit_ms := turn_limit_ms(game)) is None:
        return game.banks_ms
    spent_ms, turn = _spent_ms(game, now_ms, limit_ms), game.turn
    return tuple([bank - spent_ms * (seat == turn) for seat, bank in enumerate(game.banks_ms)])


def bot_due_ms(game: Game) -> int:
    """The earliest time for a computer's move."""
    return game.turn_started_ms + game.setup.timing.bot_pace_ms


def deadline_ms(game: Game) -> int | None:
    """When the server acts if nobody else has."""
    if game.result:
        return None
    if game.bot_to_move:
        return bot_due_ms(game) + BOT_PATIENCE_MS
    if (limit_ms := turn_limit_ms(game)) is None:
        return game.turn_started_ms + IDLE_MS
    return game.turn_started_ms + limit_ms + game.setup.timing.grace_ms


def _used_ms(game: Game, outages: Outages) -> int:
    """For how long the servers had been up in this turn when the last outage began."""
    if game.turn_started_ms < outages.counted_from_ms:
        return max(outages.resumed_ms - outages.counted_from_ms - outages.total_ms, 0)
    owed_ms = outages.total_ms - game.outages_ms
    return max(outages.resumed_ms - game.turn_started_ms - owed_ms, 0)


def _spent_ms(game: Game, now_ms: int, limit_ms: int) -> int:
    return min(max(now_ms - game.turn_started_ms, 0), limit_ms)
