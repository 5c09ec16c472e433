"""A short run of every fault, and proof that the checker can fail."""

import pickle
import sys
from pathlib import Path

import pytest

from hedgerun.client import Moved, Snapshot
from tests.chaos import archive_checks, checker, runs

pytestmark = pytest.mark.timeout(420)

CROWD = runs.CROWD // 2  # the faults set how long a run takes, and the crowd how much CPU


@pytest.fixture(scope="module")
def journal(needs_redis, needs_postgres, tmp_path_factory):
    folder = tmp_path_factory.mktemp("redis")
    return runs.on_one_redis(folder, faults=24, games=100, seed=1, crowd=CROWD)


def test_every_promise_holds_through_every_kind_of_fault(journal):
    assert checker.broken_promises(journal) == {}

    assert len(set(journal.faults)) == 24
    assert len(journal.database_outages) == 2
    assert {game.mode for game, _ in journal.games.values()} == {"computer", "quick", "room"}
    assert journal.rated_games.total() > 0
    assert any(len(stretches) > 1 for *_, stretches in checker.bank_charges(journal))


def test_the_checker_fails_when_the_commit_and_the_archive_are_broken_on_purpose(
    needs_redis, needs_postgres, tmp_path
):
    program = [sys.executable, Path(__file__).with_name("sabotaged.py")]
    journal = runs.on_one_redis(
        tmp_path, faults=1, games=1, seed=1, crowd=CROWD, only=["kill database"], program=program
    )

    broken = checker.broken_promises(journal)

    assert broken.keys() >= {
        "acknowledged_moves_are_kept_once",
        "everyone_saw_the_stored_events_in_order",
        "no_move_waited_for_sql",
        "every_finished_game_is_archived_once",
        "tallies_count_each_game_once",
    }


def double_an_event(journal):
    told = next(told for *_, told in journal.watches if told and not isinstance(told[-1], Snapshot))
    told.append(told[-1])


def leave_a_game_unfinished(journal):
    next(iter(journal.games.values()))[1].pop()


def seat_someone_without_a_ticket(journal):
    journal.tickets.clear()


def rate_a_game_twice(journal):
    journal.rated_games[next(iter(journal.rated_games))] += 1


def charge_a_second_too_much(journal):
    game_id, ply, _, stretches = max(checker.bank_charges(journal), key=lambda turn: len(turn[3]))
    moved = next(e for e in journal.games[game_id][1] if isinstance(e, Moved) and e.ply == ply)
    moved.banks_ms = tuple(bank - round(1000 * (max(stretches) + 1)) for bank in moved.banks_ms)


def archive_a_game_twice(journal):
    journal.archived_games.append(journal.archived_games[0])


def archive_a_game_cut_short(journal):
    game_id, ply, _ = journal.acknowledged[0]
    del dict(journal.archived_games)[game_id][ply:]


def archive_an_old_rating(journal):
    who, (games, rating) = next(iter(journal.archived_ratings.items()))
    journal.archived_ratings[who] = games, rating + 1


def stand_still_without_the_database(journal):
    journal.database_outages[0] = journal.database_outages[0]._replace(moves=0, failed_calls=0)


@pytest.mark.parametrize(
    ("tamper", "check"),
    [
        (double_an_event, checker.everyone_saw_the_stored_events_in_order),
        (leave_a_game_unfinished, checker.every_game_is_legal_and_finished),
        (seat_someone_without_a_ticket, checker.nobody_was_seated_twice),
        (rate_a_game_twice, checker.ratings_changed_once),
        (charge_a_second_too_much, checker.no_bank_was_spent_on_an_outage),
        (archive_a_game_twice, archive_checks.every_finished_game_is_archived_once),
        (archive_a_game_cut_short, archive_checks.archived_games_have_the_moves_that_were_seen),
        (archive_an_old_rating, archive_checks.archived_ratings_count_each_game_once),
        (stand_still_without_the_database, archive_checks.no_move_waited_for_sql),
    ],
)
def test_each_other_check_notices_its_own_kind_of_damage(journal, tamper, check):
    tamper(damaged := pickle.loads(pickle.dumps(journal)))  # several times faster than deepcopy
    assert list(check(damaged))


def test_with_a_wait_for_a_replica_a_failover_loses_no_acknowledged_move(needs_redis, tmp_path):
    journal = runs.on_a_cluster(tmp_path, faults=1, games=40, seed=1)
    assert checker.broken_promises(journal, checker.THROUGH_A_FAILOVER) == {}
    assert journal.faults == ["failover"]
