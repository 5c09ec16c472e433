"""Changing who is named in a game that is still in Redis: for an erasure or a forced rename."""

import secrets
from collections.abc import Callable

from hedgerun.core.game import Setup
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.formats.games import pack_setup, unpack_setup
from hedgerun.storage.live.keys import PartitionKeys

_REPLACE_SETUP = Script("hedgerun.storage.live.lua", "replace_setup.lua")


async def rewrite_setup(store: Store, game_id: str, edit: Callable[[Setup], Setup]) -> None:
    keys = PartitionKeys.of(game_id)
    name = keys.game(game_id)
    while packed := await store.call("HGET", name, "setup"):
        if (edited := edit(setup := unpack_setup(packed))) == setup:
            return
        replacement, revision = pack_setup(edited), secrets.token_hex(7)
        args = [game_id, packed, replacement, revision, keys.node_channels]
        await store.run(_REPLACE_SETUP, [name], args, durable=True)
