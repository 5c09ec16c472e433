"""The promises, checked against a journal. Each check yields what it finds broken."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from hedgerun.client import Ended, Moved, Snapshot
from hedgerun.core import RuleError
from tests.chaos import archive_checks, loss_checks, tournaments
from tests.support.players import position_of

_CLOCK_SLACK_MS = 100


def acknowledged_moves_are_kept_once(journal):
    for game_id, ply, move in journal.acknowledged:
        _, events = journal.games.get(game_id, (None, []))
        kept = [(one.move, one.by) for one in _moves(events) if one.ply == ply]
        if kept != [(move, "player")]:
            yield f"{game_id}: {move} was acknowledged for ply {ply}, and the store has {kept}"


def everyone_saw_the_stored_events_in_order(journal):
    for game_id, seq, told in journal.watches:
        if game_id not in journal.games:  # of which the next check tells
            continue
        game, events = journal.games[game_id]
        for message in told:
            if isinstance(message, Snapshot):
                if seq is not None or message.game.moves != game.moves[: message.game.ply]:
                    yield f"{game_id}: a snapshot at {message.game.seq} took something back"
                seq = message.game.seq
            else:
                if [message] != events[seq : seq + 1]:
                    yield f"{game_id}: after {seq} came {message}"
                seq = message.seq


def every_game_that_was_named_exists(journal):
    for game_id in journal.finished - set(journal.games):
        yield f"{game_id} is not in the store"


def every_game_is_legal_and_finished(journal):
    for game, events in journal.games.values():
        if not (events and isinstance(events[-1], Ended) and events[-1].result == game.result):
            yield f"{game.id} has not ended"
        if [(one.ply, one.move) for one in _moves(events)] != list(enumerate(game.moves)):
            yield f"{game.id}: its events do not hold each of its moves once"
        try:
            if position_of(game).pawns != [seat.pawn for seat in game.seats]:
                yield f"{game.id}: its moves lead to another position"
        except RuleError as fault:
            yield f"{game.id}: {fault}"


def nobody_was_seated_twice(journal):
    quick_games = Counter()
    accepted = {game_id: pair for _, game_id, pair in journal.acceptances}
    for game, _ in journal.games.values():
        people = [seat.player for seat in game.seats if seat.player]
        if len(people) != len(set(people)) and game.mode != "device":
            yield f"{game.id} has someone in two seats"
        quick_games.update(people if game.mode == "quick" else [])
        if game.mode == "room" and any(game.id not in journal.room_games[one] for one in people):
            yield f"{game.id} came from a room, and nobody was told"
        if game.mode == "challenge" and accepted.get(game.id) != set(people):
            yield f"{game.id} came from a challenge, and its players were not told"
    set_back = {key for loss in journal.losses for key in loss.challenges}
    for key, count in Counter(key for key, *_ in journal.acceptances).items():
        if count > 1 and key not in set_back:
            yield f"challenge {key} was accepted {count} times"
    brought_back = Counter(player for loss in journal.losses for player in loss.after.waiting)
    for player, count in (quick_games - journal.tickets - brought_back).items():
        yield f"{player} had {count} more quick matches than tickets"


def ratings_changed_once(journal):
    played = Counter(
        (game.variant, seat.player)
        for game, _ in journal.games.values()
        for seat in game.seats
        if game.rated
    )
    for who in played | journal.rated_games:
        if played[who] != journal.rated_games[who]:
            yield f"{who} played {played[who]} rated games and has {journal.rated_games[who]}"


def no_bank_was_spent_on_an_outage(journal):
    for game_id, ply, charged_ms, stretches in bank_charges(journal):
        if charged_ms > 1000 * max(stretches) + _CLOCK_SLACK_MS:
            yield f"{game_id}: ply {ply} cost {charged_ms} ms, of {max(stretches):.3f} s of service"


def nothing_went_wrong_unseen(journal):
    yield from journal.errors
    if journal.set_aside:
        yield f"{journal.set_aside} stream entries were set aside"


def no_table_stalled(journal):
    yield from journal.stalls


def offered_moves_were_accepted(journal):
    yield from journal.surprises


def rooms_could_be_joined_and_started(journal):
    for code, why in journal.refused_rooms:
        yield f"room {code}: {why}"


def challenges_could_be_accepted(journal):
    for key, why in journal.refused_challenges:
        if not any(key in loss.challenges for loss in journal.losses):
            yield f"challenge {key}: {why}"


def bank_charges(journal):
    """What each turn cost, and the unbroken stretches of service within which it must have lain."""
    for game, events in journal.games.values():
        began_after = None
        for before, moved in pairwise(_moves(events)):
            if before.by == "player":
                began_after = journal.sent_at.get((game.id, before.ply))
            seen_at = journal.seen_at.get((game.id, moved.ply))
            if moved.banks_ms and began_after and seen_at:
                edges = [began_after]
                for start, end in journal.outages:
                    if start < seen_at and end > began_after:
                        edges += [start, end]
                stretches = [
                    b - a for a, b in zip(edges[::2], [*edges[1::2], seen_at], strict=True)
                ]
                charged_ms = before.banks_ms[moved.seat] - moved.banks_ms[moved.seat]
                yield game.id, moved.ply, charged_ms, stretches


# A failover may take back what was shown but never acknowledged, so these hold through one.
THROUGH_A_FAILOVER = [
    acknowledged_moves_are_kept_once,
    every_game_is_legal_and_finished,
    nobody_was_seated_twice,
    no_table_stalled,
    loss_checks.no_revocation_was_undone,
    nothing_went_wrong_unseen,
]
ALL = [
    *THROUGH_A_FAILOVER,
    every_game_that_was_named_exists,
    everyone_saw_the_stored_events_in_order,
    offered_moves_were_accepted,
    rooms_could_be_joined_and_started,
    challenges_could_be_accepted,
    ratings_changed_once,
    no_bank_was_spent_on_an_outage,
    *archive_checks.ALL,
    *tournaments.ALL,
    loss_checks.no_recorded_game_reopened,
    loss_checks.every_result_that_redis_kept_arrived,
]


def broken_promises(journal, checks=ALL):
    journal = without_what_may_be_lost(journal)
    return {check.__name__: found for check in checks if (found := list(check(journal)))}


def without_what_may_be_lost(journal):
    """A failover may take what was only shown, and a loss what neither store has after it."""
    journal = _without_what_was_shown_of(journal.in_a_failover, journal)
    journal = replace(journal, finished=journal.finished - journal.in_a_failover)
    for loss in journal.losses:
        # With no SQL to ask, these go on for a while. What SQL has of them is still checked.
        unchecked = set() if loss.had_sql else loss.live_again
        moves, rooms = loss.moves, loss.rooms
        journal = replace(
            _without_what_was_shown_of({*loss.set_back, *loss.gone, *unchecked}, journal),
            acknowledged=[
                one for one in journal.acknowledged if one not in moves and one[0] not in unchecked
            ],
            finished=journal.finished - loss.gone,
            refused_rooms=[one for one in journal.refused_rooms if one[0] not in rooms],
        )
    return journal


def _without_what_was_shown_of(games, journal):
    """What their players had acknowledged still counts."""
    return replace(
        journal,
        watches=[watch for watch in journal.watches if watch[0] not in games],
        seen_at={turn: at for turn, at in journal.seen_at.items() if turn[0] not in games},
        surprises=[line for line in journal.surprises if not line.startswith(tuple(games))],
    )


def _moves(events):
    return [event for event in events if isinstance(event, Moved)]
