"""`hedgerun engine`, outside engines in the arena, and the statistics of a match."""

import json
import shlex
import subprocess
import sys
from math import inf
from random import Random

import psutil
import pytest

from hedgerun.bots.matches import outside
from hedgerun.bots.matches.arena import Match
from hedgerun.bots.matches.elo import Tally
from hedgerun.bots.matches.session import LONGEST_LINE, Session
from hedgerun.cli.main import main
from hedgerun.core import VARIANTS
from tests.support.games import position_after
from tests.support.processes import wait_until

OUR_ENGINE = [sys.executable, "-m", "hedgerun.cli", "engine"]


def engine_that(on_go, at_first=":"):
    """A shell script that is ready for any position."""
    script = f'while read word rest; do case "$word" in go) {on_go};; *) echo ready;; esac; done'
    return ["sh", "-c", f"{at_first}; {script}"]


def test_the_engine_answers_with_chances_a_line_and_a_move_and_outlives_bad_input():
    typed = b"position e2 e8\r\n\n\xff\n" + b"x" * 3 * LONGEST_LINE + b"\nGO 0.01\nquit\ngo\n"
    done = subprocess.run(OUR_ENGINE, input=typed, capture_output=True, check=True)
    ready, unknown, too_long, info, best = done.stdout.decode().splitlines()
    assert ready == "ready 2"
    assert unknown.startswith("error There is no command")
    assert too_long.startswith("error A line may have at most")
    _, label, ours, theirs, _, *line = info.split()
    assert (label, float(ours) + float(theirs)) == ("chances", pytest.approx(1, abs=0.002))
    assert best == f"bestmove {line[0]}"
    assert position_after(" ".join(["e2 e8", *line]), "wallrush-2").ply == 2 + len(line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("position e2 e5", "Move 2: The pawn cannot go to e5"),
        ("game chess", "There is no variant"),
        ("game wallrush-2 2", "The starter must be"),
        ("game", "Write a variant"),
        ("go nan", "Write go"),
        ("go 11", "Write go"),
        ("go playouts many", "Write go"),
    ],
)
def test_a_refused_line_names_its_cause_and_leaves_the_position(line, cause):
    session = Session(None)
    session.answer("position e2 d9 e3 c9 e4 b9 e5 a9 e6 b9 e7 a9 e8 b9")
    (answer,) = session.answer(line)
    assert answer.startswith(f"error {cause}")
    assert session.answer("go") == ["info proven chances 1.000 0.000 line e9", "bestmove e9"]


def test_a_finished_game_has_no_move():
    session = Session("easy")
    assert session.answer("position e2 out") == ["ready 2"]
    assert session.answer("go") == ["error The game is over."]


def test_our_own_engine_plays_three_seats_of_another_variant_from_outside():
    engines = {"ours": [*OUR_ENGINE, "--level", "hard"]}
    match = Match("wallrush-centre", ("racer", *["ours"] * 3), playouts=5, engines=engines)
    outcome = match.play(5)
    assert outcome.forfeits == ()
    assert position_after(" ".join(outcome.moves), "wallrush-centre").outcome().reason == "goal"


@pytest.mark.parametrize(
    ("on_go", "cause"),
    [
        ("exit 3", "exited with status 3"),
        ("kill -9 $$", "was ended by signal 9"),
        ("echo bestmove e5", "which is not a legal move"),
        ("echo bestmove out", "which is not a legal move"),
        ("echo bestmove", "sent `bestmove` with no move"),
        ("echo error tired", "answered `go` with the error"),
        ("yes info", "did not answer `go` within 0.5 s"),
        ("cat /dev/zero", "sent a line of over"),
    ],
)
def test_an_engine_that_fails_loses_that_game_and_the_cause_is_told(on_go, cause, monkeypatch):
    monkeypatch.setattr(outside, "_EXIT_SECONDS", 5 if "it 3" in on_go or "$$" in on_go else 0)
    grace = 0.5 if "within" in cause else 10
    engines = {"bad": engine_that(on_go)}
    outcome = Match("wallrush-2", ("bad", "racer"), seconds=0, engines=engines, grace=grace).play(0)
    assert outcome.winner == 1
    assert outcome.forfeits[0].startswith("bad loses at move 1: it ")
    assert cause in outcome.forfeits[0]


def test_an_engine_that_hangs_is_ended_with_its_children_and_the_others_play_on(tmp_path):
    engines = {"bad": engine_that("wait", at_first=f"sleep 60 & echo $! >{tmp_path}/pid")}
    match = Match("pointrush-3", ("bad", "racer", "racer"), seconds=0, engines=engines, grace=0.5)
    outcome = match.play(0)
    assert (outcome.moves[0], len(outcome.forfeits)) == ("out", 1)
    assert outcome.winner in (1, 2)
    pid = int((tmp_path / "pid").read_text())

    def has_ended():
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(has_ended, "the signal to take effect")


def test_the_report_shows_cpu_that_an_engine_used_outside_its_turns(capsys, monkeypatch):
    monkeypatch.setattr(outside, "_EXIT_SECONDS", 30)
    busy_after_quit = (
        "import sys, time; from itertools import count\n"
        "for line in sys.stdin: print('ready\\nbestmove out', flush=True)\n"
        "next(_ for _ in count() if time.process_time() > 0.15)"
    )
    engines = {"busy": [sys.executable, "-S", "-c", busy_after_quit], "idle": engine_that("exit")}
    flags = [f"--engine={name}={shlex.join(command)}" for name, command in engines.items()]
    main(
        ["arena", "busy", "idle", "--variant=wallrush-2", "--games=2", "--jobs=1", "--json", *flags]
    )
    busy, idle = json.loads(capsys.readouterr().out)["players"]
    assert idle["cpu_seconds"] < 0.1 < busy["cpu_seconds"]
    assert busy["turn_seconds"] > 0


def test_our_engine_takes_clocks_after_its_time():
    assert Session("easy").answer("go 0 turn 5.000 bank 60.000")[0].startswith("bestmove")


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_opening_is_played_once_from_every_seat(variant):
    seats = VARIANTS[variant].players
    match = Match(variant, ("racer",) * seats, opening_rounds=3)
    openings = [outcome.moves[: 3 * seats] for outcome in match.outcomes(3 * seats)]
    assert openings == [each for each in openings[::seats] for _ in range(seats)]
    assert len(set(openings)) == 3


def test_elo_is_counted_from_a_sides_fair_share():
    assert Tally([1, 0.5], fair_share=0.5).elo() == pytest.approx(190.8, abs=0.1)
    assert Tally([0.5, 0.5], fair_share=0.25).elo() == pytest.approx(190.8, abs=0.1)
    low, high = Tally([1] * 5, fair_share=0.5).interval()
    assert (0 < low < 400, high) == (True, inf)


@pytest.mark.parametrize(("elo", "right"), [(0, "low"), (150, "high")])
def test_the_interval_and_the_sequential_test_are_rarely_wrong(elo, right):
    chance, rate = Random(elo), 1 / (1 + 10 ** (-elo / 400))
    covered = correct = 0
    for _ in range(500):
        sets = [((chance.random() < rate) + (chance.random() < rate)) / 2 for _ in range(100)]
        low, high = Tally(sets, 0.5).interval()
        covered += low <= elo <= high
        verdicts = (Tally(sets[:count], 0.5).verdict(0, 150) for count in range(1, 101))
        correct += next(filter(None, verdicts), None) == right
    assert 460 <= covered <= 490
    assert correct >= 460


def test_the_sequential_test_ends_a_one_sided_match_early_and_forfeits_are_told(capsys):
    bad = f"--engine=Bad={shlex.join(engine_that('exit 1'))}"
    line = ["arena", "racer", "bad", bad, "--variant=wallrush-2", "--jobs=1", "--sprt", "0", "100"]
    assert main([*line, "--json"]) == 0
    out, err = capsys.readouterr()
    report = json.loads(out)
    assert report["forfeits"] == report["games"] < 40
    assert (report["sprt"]["verdict"], report["elo"]["high"]) == ("high", None)
    assert "Game 1: bad loses at move 6: it exited with status 1." in err
    assert main(line) == 0
    assert "SPRT of +0 against +100 Elo: accepts +100" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--engine mine", "is not a name and a command"),
        ("--engine mine=no-such-program", "there is no program"),
        ("--engine easy=sh", "is taken"),
        ("--sprt 0 30", "name exactly two"),
        ("hard --sprt 30 0", "the lower Elo first"),
        ("hard --sprt 0 nan", "is not a number"),
    ],
)
def test_a_bad_engine_or_test_is_refused_before_any_game(flags, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        sys.exit(main(["arena", "easy", *flags.split()]))
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err
