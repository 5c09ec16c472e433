"""`python -m tests.stored.new_dump` prints a dump of today's formats and tables, for a new file."""

import asyncio
import json
import time

from hedgerun.runtime.process.logs import configure_logs
from hedgerun.storage.database import tables
from hedgerun.storage.database.notice import Announcement
from hedgerun.storage.live import keys
from hedgerun.storage.upgrades import UPGRADES, last_format
from tests.puzzles.examples import ONE_WALL
from tests.stored.dump import commands_of, tables_of
from tests.support.archives import duel, short_game, until_empty, until_settled
from tests.support.tournaments import started
from tests.support.world import SERVER_KEY, World


async def _make():
    async with World("memory://") as world:
        node = await world.node("game", "matchmaker", server_key=SERVER_KEY)
        ada, bo, gone, going = [await world.player(name) for name in ("Ada", "Zoë", "Cy", "Di")]
        archive = await world.node("archive", hot_seconds=0)

        phone, removed = await world.client(node), await world.client(node)
        recovery = await ada.new_recovery_code()
        await phone.sign_in(recovery), await removed.sign_in(recovery)
        await ada.remove_device((await ada.devices())[2].id)
        player = await node.storage.sign_in(phone.token)
        cookie = await node.storage.devices.cookie(player, "", "curl/8.5.0")
        archived, own = await duel(ada, gone), await short_game(ada)
        # Not through the routes, which would add the whole shipped set.
        await node.storage.puzzles.keep([ONE_WALL], "computers pointrush-2", 1)
        await node.storage.puzzle_attempts.count(player, ONE_WALL.id, solved=True)
        admin = await world.admin(node)
        user = await admin.user("site-7", "Rude")
        table = await admin.create_game("wallrush-2", [user.id, None], idempotency_key="first")
        await admin.end_game(table.id)
        await admin.change_player(user.id, name="Polite", banned=True)
        cup = await started(ada, [bo, gone, ada], rounds=2, break_seconds=None)
        await ada.set_places(cup.id, cup.playing[0].game, [1, 2])
        await until_empty(node, keys.HANDOFFS)
        await gone.erase()
        await until_settled(node)

        # With the services gone one by one, these stay in their streams and in the outbox.
        await archive.stop()
        waiting, left = await duel(bo, ada), await going.play_computers()
        live = await bo.play_on_one_device("wallrush-2", clock=True, moves=["e2"])
        await bo.rename("李雷")
        link = await ada.new_link()
        matchmaker = await world.node("matchmaker")
        await node.stop()
        host = await world.client(matchmaker, bo.token)
        seated = await host.start_room((await host.open_room("wallrush-2")).code)
        await matchmaker.stop()
        storage = world.idle_node().storage
        await storage.players.erase(going.id)
        await storage.announcements.replace(Announcement("Back soon", drain=True))

        clients = {"ada": ada, "phone": phone, "bo": bo, "removed": removed}
        clients |= {"gone": gone, "going": going}
        games = {"archived": archived, "own": own, "waiting": waiting, "left": left}
        games |= {"ended": table, "live": live}
        return {
            "tokens": {name: client.token for name, client in clients.items()},
            "codes": {"recovery": recovery, "link": link.code, "cookie": cookie},
            "games": {name: game.id for name, game in games.items()} | {"seated": seated.game},
            "tournament": cup.id,
            "formats": {kind: last_format(kind) for kind in UPGRADES},
            "revision": tables.REVISION,
            "tables": await tables_of(storage.database),
            "commands": await commands_of(storage.store.client),
        }


if __name__ == "__main__":
    configure_logs()  # which keeps them off standard output
    now = time.time
    time.time = lambda: now() - 400 * 86_400  # so that no test passes only while the dump is new
    print(json.dumps(asyncio.run(_make())).replace('], ["', '],\n["'))
