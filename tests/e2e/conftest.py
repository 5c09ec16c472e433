import pytest

from tests.support.deployment import Deployment
from tests.support.processes import RedisServer


@pytest.fixture(scope="module")
def services(needs_redis, tmp_path_factory):
    """The three services as separate processes, on a real Redis with an append-only file."""
    settings = {"quick_match_seconds": 1, "bot_pace_seconds": 0, "think_scale": 0.05}
    with (
        RedisServer(tmp_path_factory.mktemp("redis"), durable=True) as store,
        Deployment(store.url, **settings) as deployment,
    ):
        yield deployment
