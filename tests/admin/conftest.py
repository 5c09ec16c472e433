import pytest

from tests.support.world import PATIENT, SERVER_KEY


@pytest.fixture(autouse=True)
def every_node_has_the_key(monkeypatch):
    monkeypatch.setitem(PATIENT, "server_key", SERVER_KEY)
