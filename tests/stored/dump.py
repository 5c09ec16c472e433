"""Dumps: the commands that fill a Redis, and rows that fit both databases. Bytes stand as Latin-1.

A committed dump is never made again: it stands for what a release has stored.
"""

import json
from pathlib import Path

from sqlalchemy import LargeBinary, MetaData, delete, insert, select

from hedgerun.storage.database import engines, migrations, tables

FOLDER = Path(__file__).parent


def read_dump(name):
    return json.loads((FOLDER / f"{name}.json").read_text())


async def load(world, dump):
    """Returns the store."""
    if "tables" in dump:
        await load_tables(world.database_url, dump)
    await load_commands(store := world.idle_node().store, dump["commands"])
    return store


async def load_commands(store, commands):
    for command, key, *words in commands:
        await store.call(command, key, *(word.encode("latin-1") for word in words))


async def load_tables(url, dump):
    """As they were at the dump's own revision, for the server to migrate."""

    def fill(connection):
        (found := MetaData()).reflect(connection)
        found.drop_all(connection)
        migrations.upgrade(connection, dump["revision"])
        (found := MetaData()).reflect(connection)
        for name, rows in dump["tables"].items():
            table = found.tables[name]
            binary = {one.name for one in table.c if isinstance(one.type, LargeBinary)}
            connection.execute(delete(table))
            for row in rows:
                raw = {
                    key: row[key].encode("latin-1") for key in binary if row.get(key) is not None
                }
                connection.execute(insert(table), row | raw)

    engine = engines.engine_for(url)
    async with engine.begin() as connection:
        await engines.lock_for_migration(connection)
        await connection.run_sync(fill)
    await engine.dispose()


async def commands_of(client):
    """What writes each key anew, without its expiry."""
    commands = []
    for key in sorted(await client.keys()):
        match await client.type(key):
            case b"string":
                commands.append([b"SET", key, await client.get(key)])
            case b"hash":
                commands.append([b"HSET", key, *sum((await client.hgetall(key)).items(), ())])
            case b"set":
                commands.append([b"SADD", key, *await client.smembers(key)])
            case b"zset":
                for member, score in await client.zrange(key, 0, -1, withscores=True):
                    commands.append([b"ZADD", key, repr(score).encode(), member])
            case b"stream":
                for entry, fields in await client.xrange(key):
                    commands.append([b"XADD", key, entry, b"m", fields[b"m"]])
    return [[word.decode("latin-1") for word in command] for command in commands]


async def tables_of(database):
    def plain(value):
        return value.decode("latin-1") if isinstance(value, bytes) else value

    return {
        name: [
            {key: plain(value) for key, value in row._asdict().items()}
            for row in await database.rows(select(table))
        ]
        for name, table in tables.metadata.tables.items()
    }
