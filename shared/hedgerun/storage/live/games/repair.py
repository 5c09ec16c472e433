"""Storing a rebuilt game in place of one whose log and state disagree."""

import secrets

import structlog

from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.formats.games import pack_events, pack_state, unpack_events
from hedgerun.storage.live.games.change import ending_of
from hedgerun.storage.live.games.reader import StoredGame
from hedgerun.storage.live.games.rebuild import rebuilt
from hedgerun.storage.live.keys import PartitionKeys

_REPAIR = Script("hedgerun.storage.live.lua", "repair.lua")

log = structlog.get_logger()


async def repair(
    store: Store, keys: PartitionKeys, stored: StoredGame, packed_log: bytes, now_ms: int
) -> None:
    """Afterwards the game must be read again. Raises `UnreadableError` if it cannot be rebuilt."""
    game_id, events = stored.game.setup.id, unpack_events(packed_log)
    if len(events) == stored.game.seq or not (whole := rebuilt(stored.game, events, now_ms)):
        raise UnreadableError("its log does not match its state, and it cannot be rebuilt")
    game, kept = whole
    names = [keys.deadlines, keys.game(game_id), keys.log(game_id), keys.results, keys.takebacks]
    revisions = stored.revision, secrets.token_hex(7)
    ending = ending_of(game) if game.result else b""
    args = game_id, *revisions, pack_state(game), pack_events(kept), ending
    if await store.run(_REPAIR, names, args, durable=True):
        log.warning(
            "a game was rebuilt, because its log and its state disagreed",
            game=game_id,
            events_before=len(events),
            events_now=len(kept),
        )
