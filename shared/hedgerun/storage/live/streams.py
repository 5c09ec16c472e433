"""The streams between the services: which kind of message goes through which."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from prometheus_client import CollectorRegistry

from hedgerun.runtime.process.tasks import Tasks
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.broadcast import Broadcast
from hedgerun.runtime.streams.consumer import Consumer, StreamMetrics
from hedgerun.runtime.streams.sending import Message, send
from hedgerun.storage.formats.analyses import HintJob, MissedWinsJob, PlyJob
from hedgerun.storage.formats.stream_entries import (
    BotAnswer,
    BotJob,
    Challenged,
    DailyTurn,
    Finished,
    Handoff,
    Notice,
    Replaced,
)
from hedgerun.storage.live import keys
from hedgerun.storage.live.job_queues import JOB_QUEUES, Speed
from hedgerun.storage.live.keys import PartitionKeys
from hedgerun.storage.live.partitions import Partitions


class _Stream(NamedTuple):
    name: str  # in metrics
    key: str | Callable[[PartitionKeys], str]  # one stream, or one for each partition


_STREAMS: dict[type, _Stream] = {
    Handoff: _Stream("handoffs", keys.HANDOFFS),
    BotAnswer: _Stream("answers", lambda partition: partition.answers),
    BotJob: _Stream("ladder-jobs", lambda partition: partition.ladder_jobs),  # see `start_jobs`
    Finished: _Stream("results", lambda partition: partition.results),
    Replaced: _Stream("takebacks", lambda partition: partition.takebacks),
    DailyTurn: _Stream("daily-turns", lambda partition: partition.daily_turns),
    Challenged: _Stream("new-challenges", keys.NEW_CHALLENGES),
    HintJob: _Stream("hints", keys.HINT_JOBS),
    PlyJob: _Stream("plies", keys.PLY_JOBS),
    MissedWinsJob: _Stream("missed-wins", keys.MISSED_WINS_JOBS),
}


class Consumers:
    """One service's consumers, which start and stop together."""

    def __init__(self, store: Store, partitions: Partitions, metrics: StreamMetrics) -> None:
        self._store, self._partitions, self._metrics = store, partitions, metrics
        self._consumers: list[Consumer[Any]] = []

    def start(
        self,
        kind: type[Message],
        handle: Callable[[Message, int], Awaitable[None]],
        *,
        capacity: int,
        usual_seconds: float = 0,
    ) -> None:
        """Hand each message of a kind to `handle`, with the store's time, at least once."""
        name, key = _STREAMS[kind]
        consumer = Consumer(
            self._store,
            self._metrics,
            kind,
            handle,
            name=name,
            capacity=capacity,
            usual_seconds=usual_seconds,
        )
        self._consumers.append(consumer)
        if isinstance(key, str):
            consumer.start(key)
        else:
            self._partitions.follow(lambda number: consumer.start(key(PartitionKeys(number))))

    def start_jobs(
        self,
        speed: Speed,
        handle: Callable[[BotJob, int], Awaitable[None]],
        *,
        capacity: int,
        usual_seconds: float,
    ) -> None:
        """As `start`, for the computers' turns of one speed. Tables of several people go first."""
        consumer = Consumer(
            self._store,
            self._metrics,
            BotJob,
            handle,
            name="jobs",
            capacity=capacity,
            usual_seconds=usual_seconds,
        )
        self._consumers.append(consumer)

        def start_partition(number: int) -> None:
            for queue, key in zip(JOB_QUEUES, PartitionKeys(number).job_queues, strict=True):
                if queue.speed == speed:
                    consumer.start(key, goes_first=queue.is_shared)

        self._partitions.follow(start_partition)

    async def stop(self) -> None:
        await asyncio.gather(*(consumer.stop() for consumer in self._consumers))


class Streams:
    def __init__(self, store: Store, partitions: Partitions, registry: CollectorRegistry) -> None:
        self._store, self._partitions = store, partitions
        self.metrics = StreamMetrics(registry)

    def consumers(self) -> Consumers:
        return Consumers(self._store, self._partitions, self.metrics)

    async def hear_notices(self, pass_on: Callable[[Notice], None], tasks: Tasks) -> None:
        await Broadcast(self._store, keys.NOTICES, Notice, pass_on).start(tasks)

    async def answer(self, answer: BotAnswer) -> None:
        answering = Transaction()
        send(answering, PartitionKeys.of(answer.game).answers, answer)
        await answering.commit(self._store)
