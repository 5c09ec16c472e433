"""What hosted PostgreSQL brings: options in the URL, TLS, several hosts, failovers, PgBouncer."""

import asyncio
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress

import pytest
from sqlalchemy import text

from hedgerun.client import ApiError
from hedgerun.storage.database.database import Database, DatabaseError
from tests.support.archives import duel
from tests.support.players import code_of, eventually
from tests.support.postgres import PGBOUNCER, POSTGRES_USER, PgBouncer, PostgresServer, sql
from tests.support.world import World

PASSWORD = "p@ss:100% sure"


async def answer(url, query="SELECT 1"):
    database = Database(url)
    try:
        return (await database.rows(text(query)))[0][0]
    finally:
        await database.close()


@pytest.fixture(scope="module")
def hosted(needs_postgres):
    """It takes only TLS, with a certificate of its own for 127.0.0.1, and asks Ada's password."""
    server = PostgresServer()
    data = server.folder / "data"
    making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt"
    subprocess.run(f"{making} {files}".split(), cwd=data, user=POSTGRES_USER, check=True)
    (data / "pg_hba.conf").write_text(
        "hostssl all hedgerun 127.0.0.1/32 trust\nhostssl all ada 127.0.0.1/32 scram-sha-256\n"
    )
    server.command += ["-c", "ssl=on"]
    with server:
        server.run("psql", server.url(), "-c", f"CREATE USER ada SUPERUSER PASSWORD '{PASSWORD}'")
        yield server


async def test_a_url_as_a_hosted_database_hands_it_out(hosted, monkeypatch, tmp_path):
    url = hosted.new_database().replace("hedgerun@", f"ada:{PASSWORD}@")
    url += "?sslrootcert=system&channel_binding=require&connect_timeout=10&keepalives=1"
    with pytest.raises(DatabaseError) as refused:
        await answer(url)
    assert "certificate verify failed" in refused.value.report
    assert not refused.value.may_pass

    # The system's roots are wherever Python's own OpenSSL has them.
    roots = shutil.copy(hosted.folder / "data/server.crt", tmp_path)
    paths = ssl.get_default_verify_paths()._replace(openssl_cafile=roots)
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
    monkeypatch.delenv("SSL_CERT_FILE")
    assert await answer(url, "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")

    with pytest.raises(DatabaseError) as refused:
        await answer(url.replace("sure", "unsure"))
    assert "password authentication failed" in refused.value.report
    assert not refused.value.may_pass


async def test_of_several_hosts_the_one_that_takes_writes_is_found(shared_postgres, hosted):
    name = shared_postgres.new_database().rpartition("/")[2]
    await sql(hosted.url(), f"CREATE DATABASE {name}")
    await sql(hosted.url(), f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    hosts = f"127.0.0.1:{hosted.port},127.0.0.1:{shared_postgres.port}"
    url = f"postgresql://hedgerun@{hosts}/{name}?target_session_attrs=read-write"
    assert await answer(url, "SHOW port") == str(shared_postgres.port)


async def test_a_first_host_that_is_silent_for_longer_than_a_call_is_passed(
    shared_postgres, monkeypatch
):
    monkeypatch.setattr("hedgerun.storage.database.database.READ_SECONDS", 1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        first = f"@127.0.0.1:{silent.getsockname()[1]},"
        database = Database(shared_postgres.new_database().replace("@", first))

        async def answers():
            with suppress(DatabaseError):
                return await database.rows(text("SELECT 1"))

        assert not await answers()
        await eventually(answers)
        await database.close()


async def test_writing_goes_on_after_the_database_was_read_only(shared_postgres, redis_server):
    url = shared_postgres.new_database()
    name = url.rpartition("/")[2]

    async def make_new_connections(read_only):
        change = f"ALTER DATABASE {name} SET default_transaction_read_only = {read_only}"
        await sql(shared_postgres.url(), change)

    async def signs_up():
        with suppress(ApiError):
            return await world.player()

    async with World(redis_server.url, url) as world:
        ada = await world.player("Ada")
        await make_new_connections(read_only=True)
        theirs = f"FROM pg_stat_activity WHERE datname = '{name}'"
        await sql(shared_postgres.url(), f"SELECT pg_terminate_backend(pid, 9000) {theirs}")
        for _ in range(8):  # more than the pool holds
            assert await code_of(world.player()) == "unavailable"
        assert (await ada.me()).name == "Ada"
        await make_new_connections(read_only=False)
        assert [await signs_up() for _ in range(12)].count(None) <= 1  # which empties the pool


@pytest.mark.skipif(not PGBOUNCER, reason="needs PgBouncer")
async def test_all_works_through_pgbouncer_in_transaction_mode(
    shared_postgres, redis_server, any_two_are_paired
):
    with PgBouncer(shared_postgres) as bouncer:
        url = bouncer.in_front_of(shared_postgres.new_database())
        async with World(redis_server.url, url) as world:
            await asyncio.gather(world.node(), world.node())
            ada, bo, *_ = await world.players(20)
            for _ in range(3):
                await duel(ada, bo)
            assert len((await bo.history(ada.id)).games) == 3
            assert (await ada.me()).ratings["pointrush-2"].games == 3
            assert [node.metric("archive_errors_total") for node in world.nodes] == [0, 0]
