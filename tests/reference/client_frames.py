"""A pytest plugin: in end-to-end tests, the Python client's frames must keep the contract too."""

import pytest

from hedgerun.client.connection import Connection
from tests.reference.contract import check_frame

_END_TO_END = ("e2e", "deploy")


@pytest.fixture(autouse=True)
def client_frames(request, monkeypatch):
    """Checked after the test, so that the checks slow no game."""
    frames, send, deliver = [], Connection.request, Connection._deliver

    async def noting_send(connection, message):
        try:
            await send(connection, message)
        finally:  # by when it has its id
            frames.append(("client", message.model_dump()))

    def noting_deliver(connection, fields):
        frames.append(("server", fields))
        deliver(connection, fields)

    if request.path.parent.name in _END_TO_END:
        monkeypatch.setattr(Connection, "request", noting_send)
        monkeypatch.setattr(Connection, "_deliver", noting_deliver)
    yield frames
    for sender, message in frames:
        check_frame(sender, message)
