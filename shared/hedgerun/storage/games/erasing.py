"""Removing an erased player from a game that is still in Redis."""

import secrets

from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.games.encoding import pack_setup, unpack_setup
from hedgerun.storage.ids import partition_of
from hedgerun.storage.keys import PartitionKeys

_REPLACE_SETUP = Script("hedgerun.storage.lua", "replace_setup.lua")


async def erase_from_game(store: Store, game_id: str, player: str) -> None:
    keys = PartitionKeys(partition_of(game_id) or 0)
    name = keys.game(game_id)
    while packed := await store.call("HGET", name, "setup"):
        if player not in (setup := unpack_setup(packed)).players:
            return
        replacement, revision = pack_setup(setup.without({player})), secrets.token_hex(7)
        args = [game_id, packed, replacement, revision, keys.node_channels]
        await store.run(_REPLACE_SETUP, [name], args, durable=True)
