"""Reading the lobby, and committing changes to it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from hedgerun.core.game import Entrant
from hedgerun.core.ratings import RATED_GAMES_OF_A_PAIR
from hedgerun.core.variants import VARIANTS
from hedgerun.protocol.messages import YourDailyTurn
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.clock import StoreClock, local_ms
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.subscription import listen
from hedgerun.runtime.redis.transaction import Transaction, commit_each, until_committed
from hedgerun.runtime.streams.broadcast import remove_messages
from hedgerun.storage.formats.stream_entries import LobbyNews
from hedgerun.storage.formats.tickets_and_rooms import Ticket
from hedgerun.storage.live import keys
from hedgerun.storage.live.lobby.edit import LobbyEdit, Queue, pair_key
from hedgerun.storage.live.lobby.online import OnlineList, count_online

T = TypeVar("T")

_SURVEY = Script("hedgerun.storage.live.lua", "survey.lua")
_LOOKED_AT = 20  # a queue is rarely longer, and then a small error in the count is fine


class Survey(NamedTuple):
    now_ms: int
    open_rooms: int
    overdue_rooms: list[str]  # for a review
    queues: dict[str, Queue]  # by variant


class Lobby:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.clock = StoreClock()

    def online_list(self, node: str) -> OnlineList:
        return OnlineList(self._store, node, keys.online(node))

    def online_programs(self, node: str) -> OnlineList:
        return OnlineList(self._store, node, keys.online_programs(node))

    async def count_online(self, most_programs: int) -> tuple[int, list[str]]:
        return await count_online(self._store, most_programs)

    async def count_waiting(self) -> dict[str, int]:
        """People, by variant. The queue pairs no program with them, so it is left out."""

        async def count(key: str) -> int:
            if not (length := await self._store.call("ZCARD", key)):
                return 0
            front = _queue(length, await self._store.call("ZRANGE", key, 0, _LOOKED_AT - 1))
            return max(front.length - sum(ticket.program for ticket in front.tickets), 0)

        counts = await asyncio.gather(*(count(keys.queue(one)) for one in VARIANTS))
        return dict(zip(VARIANTS, counts, strict=True))

    async def publish(self, news: LobbyNews) -> None:
        await self._store.call("SPUBLISH", keys.LOBBY_NEWS, news.pack())

    async def hear_news(self, on_news: Callable[[LobbyNews], None]) -> None:
        """Until cancelled. News that is missed is sent again soon."""

        def hear(message: bytes) -> None:
            with suppress(UnreadableError):
                on_news(LobbyNews.unpack(message))

        await listen(self._store, keys.LOBBY_NEWS, hear, lambda: None)

    def reader(self) -> LobbyEdit:
        """An edit that is never committed."""
        return self._edit(Transaction())

    async def change(self, decide: Callable[[LobbyEdit], Awaitable[T]]) -> T:
        """Decide, and decide again if anything that was read has changed."""
        return await until_committed(self._store, lambda change: decide(self._edit(change)))

    async def note_poll(self, player: str) -> None:
        self._edit(noting := Transaction()).note_poll(player)
        await noting.commit(self._store)

    async def tell_of_a_daily_turn(self, player: str, game_id: str) -> None:
        self._edit(telling := Transaction()).notify([player], YourDailyTurn(game=game_id))
        await telling.commit(self._store)

    async def try_each(self, decisions: Sequence[Callable[[LobbyEdit], None]]) -> list[bool]:
        """Commit independent changes in one call, and say of each whether it held."""
        transactions = [Transaction() for _ in decisions]
        for decide, transaction in zip(decisions, transactions, strict=True):
            decide(self._edit(transaction))
        return await commit_each(self._store, transactions)

    async def survey(self, ticket_life_ms: int, most_tickets: int) -> Survey:
        """All that a pairing pass needs. It drops older tickets, and sets the clock."""
        asked_at_ms = local_ms()
        now_ms, open_rooms, overdue, *queues = await self._store.run(
            _SURVEY,
            [keys.ROOM_DEADLINES, *map(keys.queue, VARIANTS)],
            [ticket_life_ms, most_tickets],
        )
        self.clock.set(now_ms, asked_at_ms)
        by_variant = {name: _queue(*queue) for name, queue in zip(VARIANTS, queues, strict=True)}
        return Survey(now_ms, open_rooms, [code.decode() for code in overdue], by_variant)

    async def remove_notices(self, player: str) -> None:
        """Those that name a player."""
        await remove_messages(self._store, keys.NOTICES, player.encode())

    async def not_vouched_for(self, game_ids: Sequence[str]) -> list[str]:
        marks = await self._store.call("MGET", *map(keys.vouched_for, game_ids)) if game_ids else []
        return [game_id for game_id, mark in zip(game_ids, marks, strict=True) if not mark]

    async def may_be_rated(self, pairs: Sequence[Sequence[Entrant]]) -> list[bool]:
        """For each pair: whether both are programs, or they have rated games left today."""
        names = [pair_key([one.player or "" for one in pair]) for pair in pairs]
        counts = await self._store.call("MGET", *names) if pairs else []
        return [
            all(one.program for one in pair) or int(count or 0) < RATED_GAMES_OF_A_PAIR
            for pair, count in zip(pairs, counts, strict=True)
        ]

    def _edit(self, transaction: Transaction) -> LobbyEdit:
        return LobbyEdit(self._store, transaction, self.clock.now_ms())


def _queue(length: int, front: list[bytes]) -> Queue:
    queue = Queue(length, length == len(front), [], {})
    for value in front:
        # A damaged ticket is skipped, and is dropped when it is overdue.
        with suppress(UnreadableError):
            queue.tickets.append(ticket := Ticket.unpack(value))
            queue.as_read[ticket.player] = value
    queue.tickets.sort(key=lambda ticket: ticket.since_ms)
    return queue
