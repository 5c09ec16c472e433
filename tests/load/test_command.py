import json
import signal
import subprocess
import urllib.request

import pytest
from prometheus_client.parser import text_string_to_metric_families

from hedgerun.cli.main import main
from tests.support.processes import HEDGERUN, Hedgerun, free_port

QUICK = {"bot_pace_seconds": 0, "think_scale": 0.01, "bot_workers": 1}


@pytest.fixture(scope="module")
def server():
    with Hedgerun(redis_url="memory://", rate_limits="off", **QUICK) as server:
        yield server


def metric(server, name, **labels):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"{server.url}/metrics") as page:
        families = list(text_string_to_metric_families(page.read().decode()))
    samples = [sample for family in families for sample in family.samples]
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def test_an_interrupted_run_reports_moves_that_the_server_made_and_leaves_no_game_behind(server):
    flags = ["--tables", "3", "--pace", "0", "--computers", "33%", "--duration", "3600", "--json"]
    address = server.url.removeprefix("http://") + "/"
    with subprocess.Popen(
        [HEDGERUN, "load", address, *flags, "--prompts", "--variant", "WallRush-2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as load:
        next(line for line in load.stderr if " tables, " in line and " 0 moves" not in line)
        load.send_signal(signal.SIGINT)
        report = json.loads(load.communicate()[0])

    assert (load.returncode, report["errors"]) == (0, {})
    assert 0 < report["moves"] <= metric(server, "hedgerun_moves_total", by="player")
    assert 0 < report["latency"]["p50_ms"] <= report["latency"]["p99_ms"]
    for mode in ("quick", "computer"):
        which = {"variant": "wallrush-2", "mode": mode}
        started = metric(server, "hedgerun_games_started_total", **which)
        assert 0 < started == metric(server, "hedgerun_games_ended_total", **which)


def test_with_no_server_it_says_so_in_one_line(capsys):
    url = f"http://127.0.0.1:{free_port()}"
    assert main(["load", url, "--tables", "1"]) == 1
    line = capsys.readouterr().err.splitlines()[-1]
    assert line.startswith(f"hedgerun: A player could not reach {url}: Cannot connect")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("ftp://127.0.0.1", "is not an address"),
        ("127.0.0.1:port", "is not an address"),
        ("127.0.0.1 --tables 0", "from 1 to 100,000"),
        ("127.0.0.1 --tables 2.5", "whole number"),
        ("127.0.0.1 --pace nan", "number of seconds"),
        ("127.0.0.1 --duration 0", "number of seconds"),
        ("127.0.0.1 --computers 25", "is not a share"),
        ("127.0.0.1 --variant chess", "There is no variant"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["load", *arguments.split()])
    assert cause in capsys.readouterr().err
