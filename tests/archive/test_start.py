"""Which archive a process may start with, and the tables that it finds."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from hedgerun.runtime.errors import StartupError
from hedgerun.settings import Settings, read_settings
from hedgerun.storage.database import engines, migrations, tables
from tests.support.postgres import sql
from tests.support.processes import free_port
from tests.support.world import World


async def refusal_of(world, *names, **settings):
    with pytest.raises(StartupError) as refused:
        await world.node(*names, **settings)
    assert "\n" not in str(refused.value)
    return str(refused.value)


async def test_the_migrations_make_exactly_the_tables_that_the_code_uses(database_url):
    async def differences(connection):
        return await connection.run_sync(
            lambda plain: compare_metadata(MigrationContext.configure(plain), tables.metadata)
        )

    async with World("memory://", database_url) as world:
        node = await world.node("matchmaker")
        assert await node.storage.database.read(differences) == []
    assert migrations.revisions()[0] == tables.REVISION


async def test_processes_that_start_together_on_a_new_database_agree(database_url):
    async with World("memory://", database_url) as world:
        nodes = await asyncio.gather(*(world.node("matchmaker") for _ in range(3)))
        assert await sql(database_url, "SELECT id FROM archive") == [
            (node.storage.database.id,) for node in nodes[:1]
        ]
        assert len({node.storage.database.id for node in nodes}) == 1


async def test_a_redis_with_a_database_refuses_another(database_url, tmp_path):
    other = f"sqlite:///{tmp_path}/other.sqlite3"
    async with World("memory://", database_url) as world:
        await world.node("matchmaker")
        assert "not the database that" in await refusal_of(world, database_url=other)
        async with World("memory://", other) as elsewhere:
            await elsewhere.node("matchmaker")
        assert "not the database that" in await refusal_of(world, database_url=other)


async def test_tables_of_a_later_release_are_refused(database_url):
    async with World("memory://", database_url) as world:
        await world.node("matchmaker")
        await sql(database_url, "UPDATE alembic_version SET version_num = '9999'")
        assert "a later release" in await refusal_of(world)


@pytest.mark.parametrize(
    "statements",
    [
        ["INSERT INTO alembic_version VALUES ('ae1027a6acf')"],
        ["INSERT INTO alembic_version VALUES ('0001')", "CREATE TABLE archive (id TEXT)"],
        [],
    ],
)
async def test_another_alembic_application_is_named_and_left_alone(
    database_url, shared_postgres, statements
):
    def contents():
        if file := engines.sqlite_file(database_url):
            return file.read_bytes()
        dump = shared_postgres.run("pg_dump", database_url).stdout
        return [line for line in dump.splitlines() if b"restrict " not in line]  # a random key

    for statement in ("CREATE TABLE alembic_version (version_num TEXT)", *statements):
        await sql(database_url, statement)
    before = contents()
    async with World("memory://", database_url) as world:
        assert "another application that uses Alembic" in await refusal_of(world)
    assert contents() == before


async def test_sqlite_has_a_commit_on_the_disk_itself_before_it_answers(tmp_path):
    async with World("memory://", f"sqlite:///{tmp_path}/new") as world:
        database = (await world.node("matchmaker")).storage.database
        for pragma, value in {"journal_mode": "wal", "synchronous": 2, "fullfsync": 1}.items():
            assert await database.rows(text(f"PRAGMA {pragma}")) == [(value,)]


async def test_a_database_that_cannot_be_used_is_named_without_its_password(
    shared_postgres, world, tmp_path
):
    (tmp_path / "notes.txt").write_text("These are no database. " * 100)
    missing = shared_postgres.url("missing").replace("@", ":hunter2@") + "?sslmode=prefer"
    for url, cause in {
        missing: 'database "missing" does not exist',
        f"postgres://ada:hunter2@127.0.0.1:{free_port()}/games": "Connection refused",
        shared_postgres.url("missing").replace("@", ":a@%z hunter2@"): "does not exist",
        shared_postgres.url().removesuffix("/postgres") + "?password=a@hunter2": "does not exist",
        shared_postgres.url() + "?pool=5": 'invalid URI query parameter: "pool"',
        shared_postgres.url() + "?password=a&hunter2=b": "invalid URI query parameter",
        shared_postgres.url() + "?password=a&hunter2": 'missing key/value separator "="',
        shared_postgres.url() + "?password=hunter2%": "invalid percent-encoded token",
        shared_postgres.url() + "?password=a hunter2": "unexpected spaces",
        missing.replace("prefer", "always"): 'invalid sslmode value: "always"',
        f"sqlite:///{tmp_path}/notes.txt": "file is not a database",
        f"sqlite:///{tmp_path}/notes.txt/archive": "notes.txt/archive",
    }.items():
        message = await refusal_of(world, database_url=url)
        assert cause in message
        assert "hunter2" not in message


@pytest.mark.parametrize(
    "url", ["mysql://host/db", "archive.db", "sqlite://", "sqlite:///:memory:"]
)
def test_a_url_that_names_no_lasting_database_is_refused(url, monkeypatch):
    monkeypatch.setenv("HEDGERUN_DATABASE_URL", url)
    with pytest.raises(StartupError, match="HEDGERUN_DATABASE_URL should be sqlite:///FILE"):
        read_settings()


def test_a_redis_of_ones_own_needs_a_database_to_be_named(tmp_path):
    assert Settings(data_dir=tmp_path).archive_url == f"sqlite:///{tmp_path}/archive.sqlite3"
    with pytest.raises(StartupError, match=f"set HEDGERUN_DATABASE_URL=sqlite:///{tmp_path}/"):
        _ = Settings(redis_url="redis://host", data_dir=tmp_path).archive_url
    both = Settings(redis_url="redis://host", database_url="postgresql+asyncpg://host/db")
    assert both.archive_url == "postgresql://host/db"
