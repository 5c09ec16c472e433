"""Dumps of an archive and its Redis. `python -m tests.stored.archive_dump` prints one.

It has the tables' revision and their rows, which fit both databases. Bytes stand as Latin-1.
"""

import asyncio
import tempfile

from sqlalchemy import LargeBinary, MetaData, delete, insert, select

from hedgerun.runtime.process.logs import configure_logs
from hedgerun.storage.database import engines, migrations, tables
from tests.stored.dump import commands_of, print_dump
from tests.support.archives import duel, short_game, until_settled
from tests.support.world import SERVER_KEY, World


async def load_tables(url, dump):
    """As they were at the dump's own revision, for the server to migrate."""

    def fill(connection):
        migrations.upgrade(connection, dump["revision"])
        (found := MetaData()).reflect(connection)
        for name, rows in dump["tables"].items():
            table = found.tables[name]
            binary = {one.name for one in table.c if isinstance(one.type, LargeBinary)}
            connection.execute(delete(table))
            for row in rows:
                raw = {key: row[key].encode("latin-1") for key in binary if row[key] is not None}
                connection.execute(insert(table), row | raw)

    engine = engines.engine_for(url)
    async with engine.begin() as connection:
        await connection.run_sync(fill)
    await engine.dispose()


async def _rows(database, table):
    return [
        {key: one.decode("latin-1") if isinstance(one, bytes) else one for key, one in row.items()}
        for row in (found._asdict() for found in await database.rows(select(table)))
    ]


async def _make(folder):
    async with World("memory://", f"sqlite:///{folder}/archive.sqlite3") as world:
        node = await world.node("game", "matchmaker", server_key=SERVER_KEY)
        ada, bo, gone, going = [await world.player(name) for name in ("Ada", "Zoë", "Cy", "Di")]
        archive = await world.node("archive", hot_seconds=0)

        phone, removed = await world.client(node), await world.client(node)
        recovery = await ada.new_recovery_code()
        await phone.sign_in(recovery), await removed.sign_in(recovery)
        await ada.remove_device((await ada.devices())[2].id)
        player = await node.storage.players.sign_in(phone.token)
        cookie = await node.storage.devices.cookie(player, "", "curl/8.5.0")
        archived, own = await duel(ada, gone), await short_game(ada)
        admin = await world.admin(node)
        user = await admin.user("site-7", "Rude")
        table = await admin.create_game("wallrush-2", [user.id, None], idempotency_key="first")
        await admin.end_game(table.id)
        await admin.change_player(user.id, name="Polite", banned=True)
        await gone.erase()
        await until_settled(node)

        # With the services gone one by one, these stay in their streams.
        await archive.stop()
        waiting, left = await duel(bo, ada), await going.play_computers()
        await bo.rename("李雷")
        await bo.open_room()
        link = await ada.new_link()
        await admin.put_notice("Back soon", drain=True)
        await node.stop()
        storage = world.idle_node().storage
        await storage.players.erase(going.id)
        await storage.administration.moderate(user.id, "Polite", None)
        await storage.streams.dismiss(going.id)

        database, every_table = storage.archive.database, tables.metadata.tables
        dump = {
            "tokens": {
                name: client.token
                for name, client in zip(
                    ("ada", "phone", "bo", "removed", "gone", "going"),
                    (ada, phone, bo, removed, gone, going),
                    strict=True,
                )
            },
            "codes": {"recovery": recovery, "link": link.code, "cookie": cookie},
            "games": {
                "archived": archived.id,
                "own": own.id,
                "waiting": waiting.id,
                "left": left.id,
                "ended": table.id,
            },
            "revision": tables.REVISION,
            "tables": {name: await _rows(database, table) for name, table in every_table.items()},
            "commands": await commands_of(storage.store.client),
        }
        await storage.archive.close()
        return dump


if __name__ == "__main__":
    configure_logs()  # which keeps them off standard output
    with tempfile.TemporaryDirectory() as temporary:
        print_dump(asyncio.run(_make(temporary)))
