"""Reading a game in Redis from outside its referee."""

from collections.abc import Iterable
from dataclasses import dataclass

from hedgerun.core.game import Game
from hedgerun.core.ratings import RatingChange
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.transaction import until_committed
from hedgerun.storage.formats.finished import FinishedGame
from hedgerun.storage.formats.games import (
    count_events,
    unpack_rating_changes,
    unpack_setup,
    unpack_state,
)
from hedgerun.storage.ids import partition_of
from hedgerun.storage.live.keys import PartitionKeys

ARCHIVED = b"archived-"  # how the revision of a game that has left Redis begins


@dataclass(frozen=True, slots=True)
class StoredGame:
    game: Game
    revision: bytes
    audience: dict[bytes, int]  # for each node, the seats that watch through it, as a bit mask
    rating_changes: tuple[RatingChange, ...] = ()  # by seat, once a rated game is recorded

    @classmethod
    def of(cls, fields: dict[bytes, bytes]) -> "StoredGame":
        game = unpack_state(unpack_setup(fields.get(b"setup", b"")), fields.get(b"state", b""))
        entries = (entry.rpartition(b"=") for entry in fields.get(b"audience", b"").split())
        audience = {node: int(seats) for node, _, seats in entries}
        changes = unpack_rating_changes(fields[b"ratings"]) if b"ratings" in fields else ()
        return cls(game, fields[b"revision"], audience, changes)


async def read_game(store: Store, game_id: str) -> StoredGame | None:
    if (number := partition_of(game_id)) is None:
        return None
    fields = await store.call("HGETALL", PartitionKeys(number).game(game_id))
    return StoredGame.of(fields) if fields else None


async def read_finished(store: Store, game_id: str) -> FinishedGame | None:
    """A game to record. None for one that is live, is gone, or was replaced by a takeback."""
    stored = await read_game(store, game_id)
    if stored is None or not stored.game.result or stored.game.is_replaced:
        return None
    key = PartitionKeys.of(game_id).log(game_id)
    if store.replicas:  # a failover may take back what only the primary has, and SQL would keep it
        log = await until_committed(store, lambda reading: reading.read(store, key))
    else:
        log = await store.get(key)
    if log is None and not await is_in_redis(store, game_id):
        return None
    if log is None or count_events(log) != stored.game.seq:
        raise UnreadableError(f"the log of game {game_id} does not match its state")
    return FinishedGame(stored.game, (), log)


async def is_in_redis(store: Store, game_id: str) -> bool:
    return bool(await store.call("EXISTS", PartitionKeys.of(game_id).game(game_id)))


def connected_seats(audience: dict[bytes, int], live_nodes: Iterable[bytes]) -> int:
    seats = 0
    for node in live_nodes:
        seats |= audience.get(node, 0)
    return seats
