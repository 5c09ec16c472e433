"""Dumps of a store. `python -m tests.stored.dump` prints one with every kind of value in play.

A committed dump is never made again: it stands for what a release has stored. A new format gets
a new file.
"""

import asyncio
import json

from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.formats.stream_entries import BotAnswer, Finished
from hedgerun.storage.live import keys
from tests.support.players import game_when
from tests.support.world import World

WEEK = 7 * 86_400


async def commands_of(client):
    """What writes each key anew, without its expiry. Bytes stand as Latin-1."""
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


async def _make():
    async with World("memory://") as world:
        node = await world.node(turn_seconds=WEEK, bank_seconds=WEEK, partitions=2, room_seconds=1)
        brisk = await world.node("game", bank_seconds=0.01, grace_seconds=0)
        ada, bo, cy, di = [await world.player(name) for name in ("Ada", "Zoë", "李雷", "Di")]

        await ada.queue("pointrush-2")
        rated = await bo.quick_match("pointrush-2")
        await ada.move(rated, 0, "f2"), await bo.move(rated, 1, "e3h"), await bo.leave(rated)
        await ada.me()
        rematch = await ada.play_again(rated)
        live = await world.room_game("pointrush-3", [bo, cy])
        await bo.move(live.id, 0, "h10v"), await cy.move(live.id, 1, "b6")
        await world.watching(live, bo)
        out = await (await world.client(brisk, cy.token)).play_computers("pointrush-4")
        await game_when(cy, out.id, lambda game: game.ply)
        await ada.queue("wallrush-2")

        # With no game node left, these stay in their streams.
        waiting = await world.client(await world.node("matchmaker"), di.token)
        dumped_audience = await node.store.client.hgetall(_game_key(live.id))
        await brisk.stop(), await node.stop()
        started = await waiting.start_room((await waiting.open_room("wallrush-edge")).code)
        store = world.idle_node().store
        await store.client.hset(_game_key(live.id), mapping=dumped_audience)
        for stream, message in [
            (_partition(live.id).answers, BotAnswer(game=live.id, ply=2, move="f10", due_ms=0)),
            (_partition(rated).results, Finished(game=rated)),
        ]:
            send(pending := Transaction(), stream, message)
            await pending.commit(store)

        return {
            "tokens": {"ada": ada.token, "bo": bo.token, "cy": cy.token, "di": di.token},
            "games": {"rated": rated, "live": live.id, "out": out.id, "seated": started.game},
            "rooms": {"rematch": rematch.code, "started": started.code},
            "commands": await commands_of(store.client),
        }


def _partition(game_id):
    return keys.PartitionKeys(int(game_id.rpartition("-")[2]))


def _game_key(game_id):
    return _partition(game_id).game(game_id)


async def load(store, dump):
    for command, key, *words in dump["commands"]:
        await store.call(command, key, *(word.encode("latin-1") for word in words))


def print_dump(dump):
    lines = ",\n".join(json.dumps(command) for command in dump.pop("commands"))
    print(f'{json.dumps(dump, indent=1)[:-2]},\n "commands": [\n{lines}\n]}}')


if __name__ == "__main__":
    print_dump(asyncio.run(_make()))
