"""The checker against real servers that break their promises."""

import sys
from pathlib import Path

from tests.chaos import archive, checker, crowd, revocations, runs


def subjects_of(findings):
    return {line.partition(":")[0] for line in findings}


def test_the_checker_fails_when_the_servers_are_broken_on_purpose(
    needs_redis, needs_postgres, tmp_path, monkeypatch
):
    monkeypatch.setattr(archive, "SLOW_SQL_SECONDS", 0.2)  # to wait longer would change nothing
    monkeypatch.setattr(archive, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(revocations, "OUTBOX_SECONDS", 0)
    monkeypatch.setattr(crowd, "SILENCE_SECONDS", 5)  # a player who was lied to may hear no more
    faults = ["pause database", "roll back redis"]
    program = [sys.executable, Path(__file__).with_name("sabotaged.py")]
    journal = runs.on_one_redis(
        tmp_path, faults=2, games=0, seed=1, crowd=runs.SMALL_CROWD, only=faults, program=program
    )
    (loss,) = journal.losses
    met_the_loss = loss.before.games.keys() | loss.after.games.keys() | loss.after.seated

    broken = checker.broken_promises(journal)

    assert broken.keys() >= {
        "acknowledged_moves_are_kept_once",
        "every_finished_game_is_archived_once",
        "tallies_count_each_game_once",
        "ratings_agree_with_the_recorded_games",
        "no_recorded_game_reopened",
    }
    # The games that Redis brought back break this promise too, and would hide the lies.
    assert subjects_of(broken["everyone_saw_the_stored_events_in_order"]) - met_the_loss
    assert "moves waited" in str(broken["no_move_waited_for_sql"])
    assert subjects_of(broken["no_revocation_was_undone"]) == set(revocations.KINDS)
