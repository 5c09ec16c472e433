import json
import logging
import sys

import pytest
import structlog

from hedgerun.game.referee.referee import Referee
from hedgerun.runtime.process.logs import configure_logs
from tests.support.players import code_of


@pytest.fixture
def log_of_a_fault(world, monkeypatch, capsys):
    """Gives what is logged when a move meets a bug, with the player and the game."""

    async def fail(*_):
        raise ZeroDivisionError("a bug")

    async def cause(*, on_a_terminal):
        ada = await world.player()
        game = await ada.play_on_one_device()
        monkeypatch.setattr(Referee, "move", fail)
        monkeypatch.setattr(sys.stderr, "isatty", lambda: on_a_terminal)
        monkeypatch.setattr(logging.root, "handlers", [])  # so that pytest's own come back
        capsys.readouterr()
        configure_logs()
        assert await code_of(ada.move(game.id, 0, "e2")) == "internal"
        return capsys.readouterr().err, ada, game

    level = logging.root.level
    yield cause
    structlog.reset_defaults()
    logging.root.setLevel(level)


async def test_a_fault_is_one_line_of_json_with_its_game_and_no_token(log_of_a_fault):
    log, ada, game = await log_of_a_fault(on_a_terminal=False)
    (line,) = map(json.loads, log.splitlines())

    assert (line["level"], line["route"], line["game"]) == ("error", "play_move", game.id)
    assert line["exception"].endswith("ZeroDivisionError: a bug")
    assert ada.token not in log


async def test_on_a_terminal_a_fault_is_readable_and_has_no_token(log_of_a_fault):
    log, ada, game = await log_of_a_fault(on_a_terminal=True)

    assert game.id in log
    assert "\nZeroDivisionError: a bug" in log
    assert ada.token not in log
