"""Taking the cycle collector over must not let garbage stay."""

import asyncio
import gc
import weakref
from types import SimpleNamespace

import pytest

from hedgerun.runtime.process import collector
from hedgerun.runtime.process.tasks import Tasks


class Knot:
    def __init__(self):
        self.itself = self


def crowd():
    """So many objects that the collector freezes them, with all else that is alive."""
    return [[] for _ in range(collector._MOST_OLDER)]


async def let_it_check_the_heap():
    for _ in range(collector._YOUNG_TO_A_HEAP_CHECK + 2):
        await asyncio.sleep(0)


@pytest.fixture
def heap(monkeypatch):
    heap = SimpleNamespace(blocks=1_000)
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: heap.blocks)
    monkeypatch.setattr(collector, "_YOUNG_SECONDS", 0)
    monkeypatch.setattr(collector, "_MOST_OLDER", 2_000)
    gc.freeze()  # as a server has. It stays so, or later tests would meet long collections.
    return heap


async def test_young_garbage_goes_at_once_and_old_garbage_when_the_heap_has_grown(heap):
    async with Tasks() as tasks:
        tasks.start(collector.collect_on_a_timer())
        kept = Knot()
        kept.crowd = crowd()
        young, old = weakref.ref(Knot()), weakref.ref(kept)
        await let_it_check_the_heap()
        del kept
        heap.blocks = 1_400
        await let_it_check_the_heap()
        assert young() is None
        assert old() is not None

        heap.blocks = 1_500
        await let_it_check_the_heap()
        assert old() is None

    assert gc.isenabled()


async def test_growth_that_new_tasks_and_sockets_explain_brings_no_full_collection(heap):
    sockets = 0
    async with Tasks() as tasks:
        tasks.start(collector.collect_on_a_timer(lambda: sockets))
        kept = Knot()
        kept.crowd = crowd()
        old = weakref.ref(kept)
        await let_it_check_the_heap()
        del kept
        for _ in range(100):
            tasks.start(asyncio.Event().wait())
        sockets = 100
        heap.blocks += 200 * collector._BLOCKS_A_CONNECTION
        await let_it_check_the_heap()
        assert old() is not None

        heap.blocks *= 1.5
        await let_it_check_the_heap()
        assert old() is None


async def test_older_garbage_goes_before_there_is_much_and_no_collection_meets_all_objects(heap):
    met, pauses, crowds = [], [], []

    def count_objects(phase, _):
        if phase == "start":
            met.append(len(gc.get_objects()))

    async with Tasks() as tasks:
        gc.callbacks.append(count_objects)
        tasks.start(collector.collect_on_a_timer(observe_seconds=pauses.append))
        kept = Knot()
        older = weakref.ref(kept)
        await let_it_check_the_heap()
        del kept
        for _ in range(20):
            crowds.append(crowd())
            await asyncio.sleep(0)
    gc.callbacks.remove(count_objects)

    assert older() is None
    assert max(met) < 4 * collector._MOST_OLDER
    assert len(pauses) >= 20
