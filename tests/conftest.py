import os

import pytest

from tests.support.processes import REDIS_SERVER, OneNodeCluster, RedisServer
from tests.support.world import World


def pytest_configure():
    for name in [name for name in os.environ if name.startswith("HEDGERUN_")]:
        del os.environ[name]


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") == "true" and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nCI installs all that the tests need, so none may be skipped.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def no_stall_is_an_outage(monkeypatch):
    """For servers in this process, whose watchers would get a `clock` that no test expects."""
    monkeypatch.setattr("hedgerun.storage.games.partition._OUTAGE_MS", 60_000)


@pytest.fixture(scope="session")
def needs_redis():
    if REDIS_SERVER is None:
        pytest.skip("needs redis-server or valkey-server")


@pytest.fixture(scope="session")
def shared_redis(needs_redis, tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session")
def shared_cluster(needs_redis, tmp_path_factory):
    with OneNodeCluster(tmp_path_factory.mktemp("cluster")) as server:
        yield server


@pytest.fixture
def redis_server(shared_redis):
    """A real Redis with nothing in it, which the test must leave running."""
    shared_redis.call("FLUSHALL")
    return shared_redis


@pytest.fixture
def durable_redis(needs_redis, tmp_path):
    """A real Redis with an append-only file, for the test to do with as it likes."""
    with RedisServer(tmp_path / "redis", durable=True) as server:
        yield server


@pytest.fixture(params=["memory", "redis", "cluster"])
async def world(request):
    """Servers in this process, on each kind of store in turn."""
    url = "memory://"
    if request.param != "memory":
        server = request.getfixturevalue(f"shared_{request.param}")
        server.call("FLUSHALL")
        url = server.url
    async with World(url) as world:
        yield world


@pytest.fixture
async def one_world():
    """Servers in this process, for what does not depend on the kind of store."""
    async with World("memory://") as world:
        yield world
