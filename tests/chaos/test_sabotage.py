"""The checker against real servers that break their promises."""

import sys
from pathlib import Path

from tests.chaos import archive, checker, crowd, revocations, runs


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
        tmp_path, faults=2, games=20, seed=1, crowd=runs.SMALL_CROWD, only=faults, program=program
    )

    broken = checker.broken_promises(journal)

    assert broken.keys() >= {
        "acknowledged_moves_are_kept_once",
        "everyone_saw_the_stored_events_in_order",
        "every_finished_game_is_archived_once",
        "tallies_count_each_game_once",
        "ratings_agree_with_the_recorded_games",
        "no_recorded_game_reopened",
    }
    assert "moves waited" in str(broken["no_move_waited_for_sql"])
    undone = {line.partition(":")[0] for line in broken["no_revocation_was_undone"]}
    assert undone == set(revocations.KINDS)
