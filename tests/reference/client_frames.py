"""A pytest plugin: in end-to-end tests, the Python client's frames must keep the contract too."""

import pytest

from hedgerun.client.line import Line
from tests.reference.contract import check_frame

_END_TO_END = ("e2e", "deploy")


@pytest.fixture(autouse=True)
def client_frames(request, monkeypatch):
    """Checked after the test, so that the checks slow no game."""
    frames, send, deliver = [], Line.request, Line._deliver

    async def noting_send(line, message):
        try:
            await send(line, message)
        finally:  # by when it has its id
            frames.append(("client", message.model_dump()))

    def noting_deliver(line, fields):
        frames.append(("server", fields))
        deliver(line, fields)

    if request.path.parent.name in _END_TO_END:
        monkeypatch.setattr(Line, "request", noting_send)
        monkeypatch.setattr(Line, "_deliver", noting_deliver)
    yield frames
    for sender, message in frames:
        check_frame(sender, message)
