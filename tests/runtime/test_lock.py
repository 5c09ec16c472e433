import asyncio

import pytest

from hedgerun.runtime.process.lock import Lock


@pytest.mark.parametrize("cancelled", ["while waiting", "as its turn comes"])
async def test_waiters_get_the_lock_in_order_and_one_that_is_cancelled_passes_it_on(cancelled):
    async def wait(name):
        async with lock:
            order.append(name)

    lock, order = Lock(), []
    lock.take()
    first, *others = [asyncio.create_task(wait(name)) for name in "abc"]
    await asyncio.sleep(0)

    steps = [first.cancel, lock.release]
    for step in steps if cancelled == "while waiting" else reversed(steps):
        step()
    assert lock.is_locked
    await asyncio.gather(*others)

    assert order == ["b", "c"]
    assert not lock.is_locked
