"""Making, reading and changing one tournament. Each change is one transaction."""

from collections.abc import Callable
from functools import partial

from sqlalchemy import bindparam, delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.protocol.errors import ApiError, banned, unknown_tournament, wrong_token
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.protocol.limits import TOURNAMENTS_PER_ORGANISER
from hedgerun.storage.database.database import Database
from hedgerun.storage.database.player_rows import lock_player
from hedgerun.storage.database.tables import tournament_entries, tournament_tables, tournaments
from hedgerun.storage.database.tournaments import rows
from hedgerun.storage.formats.players import Player
from hedgerun.storage.formats.tournaments import Details, Tournament

Decision = Callable[[Tournament], Tournament]

_COPIES = 200
_COPIED_ROWS = 100_000  # some 30 MB, and five of the largest tournaments
_LOCK = select(tournaments.c.id).where(tournaments.c.id == bindparam("id")).with_for_update()


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._copies: dict[str, Tournament] = {}  # checked at each use. The longest unused first.

    async def create(
        self, organiser: Player, make: Callable[[], Details], key: IdempotencyKey | None
    ) -> str:
        """The id of the new one, or of the one that this key has made before."""
        theirs = tournaments.c.organiser == organiser.id

        async def create(connection: AsyncConnection) -> str:
            await _lock_asker(connection, organiser)
            if key:
                earlier = select(tournaments.c.id, tournaments.c.request_hash)
                earlier = earlier.where(theirs, tournaments.c.key_hash == key.key_hash)
                if made := (await connection.execute(earlier)).first():
                    key.check_is_for(made.request_hash)
                    return str(made.id)
            unfinished = select(func.count()).where(theirs, tournaments.c.status != "over")
            if (await connection.execute(unfinished)).scalar_one() >= TOURNAMENTS_PER_ORGANISER:
                detail = f"You have {TOURNAMENTS_PER_ORGANISER} tournaments that are not over."
                raise ApiError(
                    "rate_limited",
                    f"{detail} End one first.",
                    retry_after=60,
                    cause="too_many_tournaments",
                    values={"most": TOURNAMENTS_PER_ORGANISER},
                )
            receipt = {"key_hash": key.key_hash, "request_hash": key.request_hash} if key else {}
            details = make()
            await connection.execute(insert(tournaments), rows.row_of(details) | receipt)
            return details.id

        return await self._database.write(create)

    async def read(self, tournament_id: str) -> Tournament:
        return self._keep(await self._database.read(partial(self._read, tournament_id)))

    async def change(self, tournament_id: str, decide: Decision) -> Tournament:
        """`decide` gets the tournament as it is, under a lock. So it must be quick."""
        return self._keep(await self._database.write(partial(self._change, tournament_id, decide)))

    async def change_as(
        self, asker: Player, tournament_id: str, decide: Callable[[Tournament, Player], Tournament]
    ) -> Tournament:
        """With the asker as SQL has them. No erasure, ban or rename can come in between."""

        async def change(connection: AsyncConnection) -> Tournament:
            player = await _lock_asker(connection, asker)
            return await self._change(tournament_id, lambda one: decide(one, player), connection)

        return self._keep(await self._database.write(change))

    async def remove(self, tournament_id: str) -> None:
        async def remove(connection: AsyncConnection) -> None:
            removing = delete(tournaments).where(tournaments.c.id == tournament_id)
            if not (await connection.execute(removing)).rowcount:
                raise unknown_tournament()
            for table in (tournament_entries, tournament_tables):
                await connection.execute(delete(table).where(table.c.tournament == tournament_id))

        await self._database.write(remove)

    async def _read(self, tournament_id: str, connection: AsyncConnection) -> Tournament:
        found = await rows.read(connection, tournament_id, self._copies.get(tournament_id))
        if found is None:
            raise unknown_tournament()
        return found

    async def _change(
        self, tournament_id: str, decide: Decision, connection: AsyncConnection
    ) -> Tournament:
        await connection.execute(_LOCK, {"id": tournament_id})
        before = await self._read(tournament_id, connection)
        return await rows.write(connection, before, decide(before))

    def _keep(self, tournament: Tournament) -> Tournament:
        copies = self._copies
        copies.pop(tournament.details.id, None)
        copies[tournament.details.id] = tournament
        while len(copies) > _COPIES or self._copied_rows() > _COPIED_ROWS:
            del copies[next(iter(copies))]
        return tournament

    def _copied_rows(self) -> int:
        return sum(len(one.entries) + len(one.tables) for one in self._copies.values())


async def _lock_asker(connection: AsyncConnection, asker: Player) -> Player:
    player = await lock_player(connection, asker.id)
    if player is None or not player.has_device(asker.device):
        raise wrong_token()
    if player.banned:
        raise banned()
    return player
