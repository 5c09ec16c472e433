"""A short run of every fault, and proof that the checker can fail."""

import pickle

import pytest

from hedgerun.client import Moved, Snapshot
from tests.chaos import archive_checks, checker, loss_checks, revocations, runs, tournaments

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def journal(needs_redis, needs_postgres, tmp_path_factory):
    folder = tmp_path_factory.mktemp("redis")
    size = {"faults": 28, "games": 100, "crowd": runs.SMALL_CROWD, "think_seconds": 0.4}
    return runs.on_one_redis(folder, seed=1, organises=True, puzzle_mining_seconds=0, **size)


def test_every_promise_holds_through_every_kind_of_fault(journal):
    assert checker.broken_promises(journal) == {}

    assert len(set(journal.faults)) == 28
    assert len(journal.database_outages) == 2
    modes = {game.mode for game, _ in journal.games.values()}
    assert modes == {"computer", "quick", "room", "challenge", "tournament"}
    assert {view.format for view, _ in journal.tournaments} == {"swiss", "round_robin", "arena"}
    assert journal.rated_games.total() > 0
    assert any(len(stretches) > 1 for *_, stretches in checker.bank_charges(journal))
    assert {one.kind for one in journal.revocations} == set(revocations.KINDS)
    assert any(loss.moves for loss in journal.losses)
    assert any(loss.backlog for loss in journal.losses)
    assert any(loss.live_again for loss in journal.losses)


def double_an_event(journal):
    watches = checker.without_what_may_be_lost(journal).watches
    told = next(told for *_, told in watches if told and not isinstance(told[-1], Snapshot))
    told.append(told[-1])


def leave_a_game_unfinished(journal):
    next(iter(journal.games.values()))[1].pop()


def seat_someone_without_a_ticket(journal):
    journal.tickets.clear()


def accept_a_challenge_twice(journal):
    journal.acceptances += [("contested", game_id, {"ada", "bo"}) for game_id in ("one", "two")]


def start_a_challenge_unheard(journal):
    journal.acceptances.clear()


def refuse_a_challenge_that_was_not_lost(journal):
    journal.refused_challenges.append(("kept", "There is no such challenge."))


def play_a_game_at_no_table(journal):
    _, rounds = journal.tournaments[0]
    rounds[0].tables.pop()


def count_a_tournament_game_twice(journal):
    view, _ = journal.tournaments[0]
    view.standings[0].points += 1


def rate_a_game_twice(journal):
    journal.rated_games[next(iter(journal.rated_games))] += 1


def charge_a_second_too_much(journal):
    charges = checker.bank_charges(checker.without_what_may_be_lost(journal))
    game_id, ply, _, stretches = max(charges, key=lambda turn: len(turn[3]))
    moved = next(e for e in journal.games[game_id][1] if isinstance(e, Moved) and e.ply == ply)
    moved.banks_ms = tuple(bank - round(1000 * (max(stretches) + 1)) for bank in moved.banks_ms)


def archive_a_game_twice(journal):
    journal.archived_games.append(journal.archived_games[0])


def archive_a_game_cut_short(journal):
    game_id, ply, _ = checker.without_what_may_be_lost(journal).acknowledged[0]
    del dict(journal.archived_games)[game_id][ply:]


def archive_an_old_rating(journal):
    who, (games, rating) = next(iter(journal.archived_ratings.items()))
    journal.archived_ratings[who] = games, rating + 1


def stand_still_without_the_database(journal):
    journal.database_outages[0] = journal.database_outages[0]._replace(moves=0)


def lose_a_move_that_redis_never_lost(journal):
    """In a game that did lose others."""
    game_id, ply, _ = next(
        move for loss in journal.losses for move in loss.moves if move[0] in loss.gone
    )
    journal.acknowledged.append((game_id, ply, "z9"))


def lose_a_result_that_the_older_redis_had(journal):
    backlog = set().union(*(loss.backlog for loss in journal.losses))
    journal.archived_games = [one for one in journal.archived_games if one[0] not in backlog]


def play_on_in_a_recorded_game(journal):
    game_id = next(game_id for loss in journal.losses for game_id in loss.live_again)
    dict(journal.archived_games)[game_id].append("a1")


def refuse_a_room_that_was_not_lost(journal):
    journal.refused_rooms.append(("NOROOM", "There is no such room."))


@pytest.mark.parametrize(
    ("tamper", "check"),
    [
        (double_an_event, checker.everyone_saw_the_stored_events_in_order),
        (leave_a_game_unfinished, checker.every_game_is_legal_and_finished),
        (seat_someone_without_a_ticket, checker.nobody_was_seated_twice),
        (accept_a_challenge_twice, checker.nobody_was_seated_twice),
        (start_a_challenge_unheard, checker.nobody_was_seated_twice),
        (refuse_a_challenge_that_was_not_lost, checker.challenges_could_be_accepted),
        (play_a_game_at_no_table, tournaments.each_table_had_exactly_one_game),
        (count_a_tournament_game_twice, tournaments.standings_follow_from_the_games),
        (rate_a_game_twice, checker.ratings_changed_once),
        (charge_a_second_too_much, checker.no_bank_was_spent_on_an_outage),
        (archive_a_game_twice, archive_checks.every_finished_game_is_archived_once),
        (archive_a_game_cut_short, archive_checks.archived_games_have_the_moves_that_were_seen),
        (archive_an_old_rating, archive_checks.ratings_agree_with_the_recorded_games),
        (stand_still_without_the_database, archive_checks.no_move_waited_for_sql),
        (lose_a_move_that_redis_never_lost, checker.acknowledged_moves_are_kept_once),
        (lose_a_result_that_the_older_redis_had, loss_checks.every_result_that_redis_kept_arrived),
        (play_on_in_a_recorded_game, loss_checks.no_recorded_game_reopened),
        (refuse_a_room_that_was_not_lost, checker.rooms_could_be_joined_and_started),
    ],
)
def test_each_other_check_notices_its_own_kind_of_damage(journal, tamper, check):
    tamper(damaged := pickle.loads(pickle.dumps(journal)))  # several times faster than deepcopy
    assert checker.broken_promises(damaged, [check])


@pytest.mark.long
def test_with_a_wait_for_a_replica_a_failover_loses_no_acknowledged_move(needs_redis, tmp_path):
    journal = runs.on_a_cluster(tmp_path, faults=1, games=40, seed=1)
    assert checker.broken_promises(journal, checker.THROUGH_A_FAILOVER) == {}
    assert journal.faults == ["failover"]
