"""The little that one service reads of what another has stored."""

from collections.abc import Iterable
from dataclasses import dataclass

from hedgerun.core.game import Game
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.stored import Rating, Seating
from hedgerun.protocol.stored_game import unpack_setup, unpack_state
from hedgerun.runtime import keys
from hedgerun.runtime.ids import partition_of
from hedgerun.runtime.keys import PartitionKeys
from hedgerun.runtime.store import Store
from hedgerun.runtime.transaction import until_committed


@dataclass(frozen=True, slots=True)
class StoredGame:
    game: Game
    revision: bytes
    audience: dict[bytes, int]  # for each node, the seats that watch through it, as a bit mask

    @classmethod
    def of(cls, fields: dict[bytes, bytes]) -> "StoredGame":
        setup = unpack_setup(fields.get(b"setup", b""))
        entries = (entry.rpartition(b"=") for entry in fields.get(b"audience", b"").split())
        audience = {node: int(seats) for node, _, seats in entries}
        return cls(unpack_state(setup, fields.get(b"state", b"")), fields[b"revision"], audience)


def unknown_game() -> ApiError:
    return ApiError("unknown_game", "There is no such game. It may be too old to be kept.")


async def read_game(store: Store, game_id: str) -> StoredGame | None:
    if (number := partition_of(game_id)) is None:
        return None
    fields = await store.call("HGETALL", PartitionKeys(number).game(game_id))
    return StoredGame.of(fields) if fields else None


async def read_connected_seats(store: Store, stored: StoredGame, now_ms: int) -> int:
    """The seats, as a bit mask, that watch a game through a node whose lease lives."""
    leases = PartitionKeys(partition_of(stored.game.setup.id) or 0).nodes
    return connected_seats(
        stored.audience, await store.call("ZRANGEBYSCORE", leases, now_ms, "+inf")
    )


def connected_seats(audience: dict[bytes, int], live_nodes: Iterable[bytes]) -> int:
    seats = 0
    for node in live_nodes:
        seats |= audience.get(node, 0)
    return seats


async def read_seating(store: Store, game_id: str) -> Seating | None:
    """Only one that the replicas hold: a failover could otherwise seat its players again."""
    key = keys.seating(game_id)
    if store.replicas:
        value = await until_committed(store, lambda reading: reading.read(store, key))
    else:
        value = await store.get(key)
    return Seating.unpack(value) if value else None


async def read_rating(store: Store, variant: str, player: str) -> Rating:
    return rating_in(await store.get(keys.rating(variant, player)))


def rating_in(value: bytes | None) -> Rating:
    return Rating.unpack(value) if value else Rating()
