import pytest

from tests.support.world import PATIENT, SERVER_KEY


@pytest.fixture(autouse=True)
def every_node_has_the_key(monkeypatch):
    monkeypatch.setitem(PATIENT, "server_key", SERVER_KEY)


@pytest.fixture(autouse=True)
def quick_to_settle(monkeypatch):
    for module in ("admin.moderator", "players.eraser"):
        monkeypatch.setattr(f"hedgerun.game.{module}.SETTLING_SECONDS", 0.1)
