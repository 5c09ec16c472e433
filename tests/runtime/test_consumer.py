import asyncio

import pytest

from hedgerun.protocol.errors import UnavailableError
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.consumer import TRIES, Consumer, set_aside_key
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.formats.stream_entries import Finished
from hedgerun.storage.live import keys
from tests.support.players import eventually

STREAM, OTHER = keys.PartitionKeys(0).results, keys.PartitionKeys(1).results


class Bench:
    """Consumers and their streams."""

    def __init__(self, world):
        self.node = world.idle_node()
        self.store, self._world = self.node.store, world

    async def consume(self, handle, *streams, capacity=4, **options):
        metrics = self.node.storage.streams.metrics
        consumer = Consumer(
            self.store, metrics, Finished, handle, name="results", capacity=capacity, **options
        )
        self._world.push_async_callback(consumer.stop)
        for stream in streams or [STREAM]:
            consumer.start(stream)
        return consumer

    async def send(self, names, stream=STREAM):
        transaction = Transaction()
        for name in names:
            send(transaction, stream, Finished(game=name))
        await transaction.commit(self.store)

    async def until_empty(self, stream=STREAM):
        async def is_empty():
            return await self.store.call("XLEN", stream) == 0

        await eventually(is_empty)


@pytest.fixture
def bench(world, monkeypatch):
    monkeypatch.setattr("hedgerun.runtime.streams.consumer._PATIENCE_MS", 20)
    monkeypatch.setattr("hedgerun.runtime.streams.consumer._POLL_SECONDS", 0.02)
    return Bench(world)


async def test_entries_of_all_streams_are_handled_within_one_capacity_and_then_removed(bench):
    handled, busy, most_busy = [], set(), 0

    async def handle(message, _):
        nonlocal most_busy
        busy.add(message.game)
        most_busy = max(most_busy, len(busy))
        await asyncio.sleep(0.005)
        busy.remove(message.game)
        handled.append(message.game)

    await bench.send("abcdefgh")
    await bench.consume(handle, STREAM, OTHER, capacity=3, usual_seconds=600)
    await bench.send("ijklmnop", OTHER)
    await bench.until_empty(), await bench.until_empty(OTHER)

    assert (sorted(handled), most_busy) == (list("abcdefghijklmnop"), 3)


@pytest.mark.parametrize("stops", [False, True], ids=["frozen", "stopped"])
async def test_another_consumer_finishes_what_one_has_left_halfway(bench, stops):
    taken, done = asyncio.Event(), []

    async def hang(*_):
        taken.set()
        await asyncio.Future()

    async def finish(message, _):
        done.append(message.game)

    # A stopping consumer hands its entry back, so it need not grow old first.
    usual_seconds = 600 if stops else 0
    first = await bench.consume(hang, capacity=1, usual_seconds=usual_seconds)
    await bench.send("a")
    await taken.wait()
    await bench.consume(finish, usual_seconds=usual_seconds)
    if stops:
        await first.stop()

    await bench.until_empty()
    assert done == ["a"]


async def test_an_entry_that_keeps_failing_is_set_aside_and_counted(bench):
    tries = []

    async def handle(message, _):
        tries.append(message.game)
        assert message.game != "x"

    await bench.send("xa")
    await bench.store.call("XADD", STREAM, "*", "m", "not a message")
    await bench.consume(handle)
    await bench.until_empty()

    assert sorted(tries) == ["a"] + ["x"] * TRIES
    assert await bench.store.call("XLEN", set_aside_key(STREAM)) == 2
    count = bench.node.metrics.registry.get_sample_value
    assert count("hedgerun_stream_set_aside_total", {"stream": "results"}) == 2


async def test_a_store_error_is_no_failure_of_the_entry(bench):
    tries = []

    async def handle(message, _):
        tries.append(message.game)
        if len(tries) <= TRIES + 1:
            raise UnavailableError

    await bench.send("a")
    await bench.consume(handle)
    await bench.until_empty()

    assert len(tries) == TRIES + 2
    assert await bench.store.call("XLEN", set_aside_key(STREAM)) == 0


async def test_an_entry_that_ends_while_it_is_being_claimed_again_is_handled_once(
    bench, monkeypatch
):
    tries, may_end, exchange = [], asyncio.Event(), Consumer._exchange

    async def handle(message, _):
        tries.append(message.game)
        await may_end.wait()

    async def answer_late(consumer, stream, wanted):
        _, *taken = reply = await exchange(consumer, stream, wanted)
        if taken and stream.working:
            may_end.set()
            await asyncio.sleep(0)  # in which the handler ends
        return reply

    monkeypatch.setattr(Consumer, "_exchange", answer_late)
    await bench.send("a")
    await bench.consume(handle)
    await bench.until_empty()

    assert tries == ["a"]
