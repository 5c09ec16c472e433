"""Read, decide in Python, then write only if nothing that was read has changed.

This is WATCH and MULTI in one round trip, with no connection to hold, and the same on a cluster.
All keys of one call share a hash tag.
"""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.redis.scripts import Script
from hedgerun.runtime.redis.store import Argument, Store

T = TypeVar("T")

_TRIES = 30
_SCRIPT = Script("hedgerun.runtime.redis", "transaction.lua")


class Transaction:
    def __init__(self) -> None:
        self.guards: dict[str, bytes | None] = {}
        self.writes: list[tuple[str, str, tuple[Argument, ...]]] = []

    async def read(self, store: Store, key: str) -> bytes | None:
        """A string key's value, which must still be there when this commits."""
        if key not in self.guards:
            self.guards[key] = await store.get(key)
        return self.guards[key]

    def expect(self, key: str, value: bytes | None) -> None:
        self.guards[key] = value

    def write(self, command: str, key: str, *args: Argument) -> None:
        self.writes.append((command, key, args))

    async def commit(self, store: Store) -> bool:
        """False when something that was read has changed, and so nothing was written."""
        return (await commit_each(store, [self]))[0]


async def until_committed(store: Store, decide: Callable[[Transaction], Awaitable[T]]) -> T:
    """Read and decide again until the decision commits, and return what `decide` returned."""
    for attempt in range(_TRIES):
        transaction = Transaction()
        decision = await decide(transaction)
        if store.replicas and transaction.guards and not transaction.writes:
            # What was read may not be on the replicas yet, and WAIT needs a write to wait for.
            transaction.write("SET", f"{min(transaction.guards)}:barrier", 1, "PX", 1_000)
        if await transaction.commit(store):
            return decision
        await asyncio.sleep(random.uniform(0, 0.002 * attempt))
    raise UnavailableError("Too many are changing that at once. Try again in a moment.")


async def commit_across(store: Store, transactions: Sequence[Transaction]) -> list[bool]:
    """As `commit_each`, where each has a hash tag of its own. A cluster needs a call for each."""
    if store.is_cluster:
        return await asyncio.gather(*(one.commit(store) for one in transactions))
    return await commit_each(store, transactions)


async def commit_each(store: Store, transactions: Sequence[Transaction]) -> list[bool]:
    """Commit independent transactions in one call. Each succeeds or conflicts by itself.

    A full Redis checks only a script's first write against its memory, and never rolls back.
    So it refuses the whole call, or lets it all through.
    """
    names: list[str] = []
    args: list[Argument] = []
    for transaction in transactions:
        names += transaction.guards
        args += [len(transaction.guards), *(value or b"" for value in transaction.guards.values())]
        args.append(len(transaction.writes))
        for command, key, rest in transaction.writes:
            names.append(key)
            args += [command, len(rest), *rest]
    if not names:
        return [True] * len(transactions)
    return [bool(outcome) for outcome in await store.run(_SCRIPT, names, args, durable=True)]
