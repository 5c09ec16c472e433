import os

import hypothesis
import pytest

from hedgerun.runtime.process.collector import tune_collector
from tests.support.forking import starve_no_search
from tests.support.postgres import POSTGRES_BIN, PostgresServer
from tests.support.processes import REDIS_SERVER, OneNodeCluster, Process, RedisServer
from tests.support.world import USUAL_STORES, World


def pytest_configure():
    for name in [name for name in os.environ if name.startswith("HEDGERUN_")]:
        del os.environ[name]
    starve_no_search()
    hypothesis.settings.load_profile("ci")  # seeded, and with no deadline


def pytest_collection_finish():
    tune_collector()  # or each full collection would go through every module and test again


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    Process.may_fork = item.path.name not in ("test_serve.py", "wheel_check.py")


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") == "true" and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nCI installs all that the tests need, so none may be skipped.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def no_stall_is_an_outage(monkeypatch):
    """For servers in this process, whose watchers would get a `clock` that no test expects."""
    monkeypatch.setattr("hedgerun.storage.live.games.partition._OUTAGE_MS", 60_000)


@pytest.fixture(autouse=True)
def revocations_settle_quickly(monkeypatch):
    monkeypatch.setattr("hedgerun.storage.database.outbox.SETTLING_MS", 100)


@pytest.fixture
def no_fallback(monkeypatch):
    """Or the game service would play for computers that are broken, and hide that."""
    monkeypatch.setattr("hedgerun.core.clocks.BOT_PATIENCE_MS", 600_000)


@pytest.fixture
def any_two_are_paired(monkeypatch):
    monkeypatch.setattr("hedgerun.matchmaker.queue.pairing._FIRST_REACH", 10_000)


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


@pytest.fixture(scope="session")
def needs_postgres():
    if POSTGRES_BIN is None:
        pytest.skip("needs PostgreSQL")


@pytest.fixture(scope="session")
def shared_postgres(needs_postgres):
    with PostgresServer() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'archive.sqlite3'}"
    return request.getfixturevalue("shared_postgres").new_database()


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


@pytest.fixture
async def world(request):
    """Servers in this process, on Redis and SQLite. `every_store` adds the other kinds."""
    store, database = getattr(request, "param", USUAL_STORES).split("+")
    store_url, database_url = "memory://", None
    if store != "memory":
        server = request.getfixturevalue(f"shared_{store}")
        server.call("FLUSHALL")
        store_url = server.url
    if database == "postgresql":
        database_url = request.getfixturevalue("shared_postgres").new_database_with_tables()
    async with World(store_url, database_url) as world:
        yield world
