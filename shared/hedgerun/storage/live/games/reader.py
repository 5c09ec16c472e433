"""Reading a game from outside its referee."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from hedgerun.core.game import Game, Setup
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.formats.finished import FinishedGame
from hedgerun.storage.formats.games import pack_setup, unpack_setup, unpack_state
from hedgerun.storage.formats.ratings import Counted, RatingChange
from hedgerun.storage.ids import partition_of
from hedgerun.storage.live import keys
from hedgerun.storage.live.keys import PartitionKeys
from hedgerun.storage.live.lobby.seatings import Seatings

if TYPE_CHECKING:
    from hedgerun.storage.database.games import ArchivedGames

ARCHIVED = b"archived-"  # how the revision of a game that has left Redis begins


@dataclass(frozen=True, slots=True)
class StoredGame:
    game: Game
    revision: bytes
    audience: dict[bytes, int]  # for each node, the seats that watch through it, as a bit mask
    rating_changes: tuple[RatingChange, ...] = ()  # by seat, once a rated game has counted

    @classmethod
    def of(cls, fields: dict[bytes, bytes]) -> "StoredGame":
        setup = unpack_setup(fields.get(b"setup", b""))
        entries = (entry.rpartition(b"=") for entry in fields.get(b"audience", b"").split())
        audience = {node: int(seats) for node, _, seats in entries}
        return cls(unpack_state(setup, fields.get(b"state", b"")), fields[b"revision"], audience)


class Attendee(NamedTuple):
    player: str
    has_left: bool
    is_watching: bool


class Attendance(NamedTuple):
    """Who played a game, and who of them is still there."""

    setup: Setup
    is_over: bool
    people: list[Attendee]  # in seat order


class Games:
    def __init__(self, store: Store, seatings: Seatings, archived: "ArchivedGames | None") -> None:
        self._store, self._seatings, self._archived = store, seatings, archived

    async def read(self, game_id: str) -> Game | None:
        """From Redis alone."""
        stored = await read_game(self._store, game_id)
        return stored.game if stored else None

    async def is_playing(self, player: str, game_id: str) -> bool:
        """Whether the player has their seat in a game that is live, or about to be."""
        # In this order, for a seating is removed only once its game exists.
        try:
            seating = await self._seatings.read(game_id)
            game = await self.read(game_id)
        except UnreadableError:
            return False  # a damaged game must not keep its players from another
        if game is None:
            return seating is not None
        seats = game.setup.seats_of(player)
        return not game.result and any(game.seats[seat].state == "playing" for seat in seats)

    async def is_about_to_begin(self, game_id: str) -> bool:
        """Whether its table is seated, and the game does not exist yet."""
        return bool(await self._seatings.read(game_id)) and not await is_in_redis(
            self._store, game_id
        )

    async def attendance(self, game_id: str) -> Attendance | None:
        if (stored := await read_game(self._store, game_id)) is None:
            if (archived := await read_archived(self._archived, game_id)) is None:
                return None
            stored, _ = archived
        game, setup = stored.game, stored.game.setup
        leases = PartitionKeys(partition_of(game_id) or 0).nodes
        now_ms = await self._store.now_ms(leases)
        nodes = await self._store.call("ZRANGEBYSCORE", leases, now_ms, "+inf")
        connected = connected_seats(stored.audience, nodes)
        people = [
            Attendee(entrant.player, seat.has_left, bool(connected >> index & 1))
            for index, (entrant, seat) in enumerate(zip(setup.entrants, game.seats, strict=True))
            if entrant.player
        ]
        return Attendance(setup, game.result is not None, people)


async def read_game(store: Store, game_id: str) -> StoredGame | None:
    if (number := partition_of(game_id)) is None:
        return None
    fields = await store.call("HGETALL", PartitionKeys(number).game(game_id))
    return StoredGame.of(fields) if fields else None


async def read_finished(store: Store, game_id: str) -> FinishedGame | None:
    """None also for a game that a takeback has replaced, which is nobody's result."""
    stored = await read_game(store, game_id)
    if stored is None or not stored.game.result or stored.game.is_replaced:
        return None
    stored = await with_rating_changes(store, stored)
    log = await store.get(PartitionKeys(partition_of(game_id) or 0).log(game_id))
    return FinishedGame(stored.game, stored.rating_changes, log) if log else None


async def read_archived(
    archived: "ArchivedGames | None", game_id: str
) -> tuple[StoredGame, bytes] | None:
    """A game and its log, as Redis had them."""
    if archived is None or partition_of(game_id) is None:
        return None
    if (finished := await archived.read(game_id)) is None:
        return None
    game, rating_changes, log = finished
    revision = ARCHIVED + sha256(pack_setup(game.setup)).digest()  # an erasure changes the setup
    return StoredGame(game, revision, {}, rating_changes), log


async def with_rating_changes(store: Store, stored: StoredGame) -> StoredGame:
    game, setup = stored.game, stored.game.setup
    if not (game.result and game.rated):
        return stored
    mark = await store.get(keys.rated(setup.variant.id, setup.id))
    return replace(stored, rating_changes=Counted.changes_in(mark))


async def is_in_redis(store: Store, game_id: str) -> bool:
    return bool(await store.call("EXISTS", PartitionKeys(partition_of(game_id) or 0).game(game_id)))


def connected_seats(audience: dict[bytes, int], live_nodes: Iterable[bytes]) -> int:
    seats = 0
    for node in live_nodes:
        seats |= audience.get(node, 0)
    return seats
