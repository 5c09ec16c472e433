"""Work that can wait: how much of it runs at once, in which order, and what it is charged."""

import asyncio
from itertools import count, pairwise
from types import SimpleNamespace

import orjson
import pytest

from hedgerun.protocol import limits
from hedgerun.runtime.process import lane as lanes
from hedgerun.runtime.process.lane import CAPACITY, Lane
from hedgerun.storage.live import keys
from tests.support.players import PATIENCE_SECONDS, code_of, refusal


@pytest.fixture
def places_are_kept(monkeypatch):
    monkeypatch.setattr(lanes, "_HOLD_SECONDS", 600)


@pytest.fixture
def no_stall_is_a_rest(monkeypatch):
    """Or a process that is held up for 2 ms between two turns finds the lane free again."""
    monkeypatch.setattr(lanes, "time", SimpleNamespace(monotonic=lambda: 1))


async def take_a_turn(lane, whose, cost, served):
    async with lane.turn(whose, cost):
        served.append(whose)


async def hold_a_place(lane, until):
    async with lane.turn("slow", CAPACITY):
        await until.wait()


async def test_a_burst_that_never_waits_still_lets_the_loop_turn(no_stall_is_a_rest):
    lane, served = Lane(), []
    burst = asyncio.gather(*(take_a_turn(lane, "flood", 4, served) for _ in range(100)))
    seen = [0]
    while not burst.done():
        await asyncio.sleep(0)
        seen.append(len(served))
    assert len(served) == 100
    assert max(now - before for before, now in pairwise(seen)) == CAPACITY // 4


async def test_one_callers_backlog_puts_one_turn_before_another_caller(no_stall_is_a_rest):
    lane, served = Lane(), []
    callers = ["flood"] * 20 + ["ada"]
    await asyncio.gather(*(take_a_turn(lane, whose, 1000, served) for whose in callers))
    assert served.index("ada") == 3  # after the two that had begun, and one more


async def test_work_that_waits_for_something_gives_up_its_place():
    lane, served, never = Lane(), [], asyncio.Event()
    stuck = [asyncio.create_task(hold_a_place(lane, never)) for _ in range(2)]
    await asyncio.sleep(0)
    await asyncio.wait_for(take_a_turn(lane, "ada", 1, served), PATIENCE_SECONDS)
    assert not any(task.done() for task in stuck)
    never.set()
    await asyncio.gather(*stuck)


async def test_a_turn_that_is_cancelled_or_fails_leaves_the_lane_whole(places_are_kept):
    lane, served, never = Lane(), [], asyncio.Event()
    tasks = [asyncio.create_task(hold_a_place(lane, never)) for _ in range(5)]
    await asyncio.sleep(0)
    for task in tasks:
        task.cancel()
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            async with asyncio.timeout(PATIENCE_SECONDS), lane.turn("ada", CAPACITY):
                served.append(1 / 0)


async def test_long_work_is_done_in_slices_that_take_turns(monkeypatch):
    monkeypatch.setattr(lanes, "_SLICE_SECONDS", 0)
    lane, steps = Lane(), count()
    collected = await asyncio.gather(*(lane.collect(next(steps) for _ in "abc") for _ in "12"))
    assert collected == [[0, 2, 4], [1, 3, 5]]


async def test_one_callers_long_work_shares_the_slices_evenly_with_anothers(monkeypatch):
    monkeypatch.setattr(lanes, "_SLICE_SECONDS", 0)
    lane, sliced = Lane(), []

    async def work(whose):
        async with lane.turn(whose, 1):
            await lane.collect(sliced.append(whose) for _ in range(3))

    await asyncio.gather(*map(work, ["flood"] * 5 + ["ada"]))
    assert sliced[:6] == ["flood", "ada"] * 3


async def test_a_cost_is_counted_exactly_across_nodes(world):
    rate = limits.Rate("tries", 7_000, 600)
    limiters = [world.idle_node(rate_limits=True).storage.limiter for _ in range(2)]
    for _ in range(35):
        for limiter in limiters:
            await limiter.spend(rate, "ada", 100)
    assert [await code_of(one.spend(rate, "ada", 100)) for one in limiters] == ["rate_limited"] * 2


async def test_costly_requests_are_refused_when_the_work_is_used_up_and_play_goes_on(world):
    node = await world.node(rate_limits=True)
    await node.store.call(
        "SET", keys.rate(limits.WORK.name, "127.0.0.1"), limits.WORK.most, "EX", 60
    )
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")

    for request in (
        ada.history(ada.id),
        ada.leaderboard("wallrush-2"),
        ada.move(game.id, 0, "f2" + " " * 5_000),
    ):
        assert "units of work" in (await refusal(request)).detail
    await world.watching(game, ada)
    await ada.move(game.id, 0, "f2")
    assert (await ada.game(game.id)).ply == 1


async def test_a_profile_costs_more_for_each_live_game(world, monkeypatch):
    monkeypatch.setattr("hedgerun.runtime.http.costs.WORK", limits.WORK._replace(most=100))
    node = await world.node(rate_limits=True)
    ada = await world.player()
    for _ in range(3):
        await ada.play_on_one_device()
    await node.store.call("DEL", spent := keys.rate(limits.WORK.name, "127.0.0.1"))
    await ada.me()
    assert await node.store.get(spent) == b"8"


async def test_a_long_answer_is_paid_for_by_the_requests_after_it(world, monkeypatch):
    monkeypatch.setattr("hedgerun.runtime.http.costs.WORK", limits.WORK._replace(most=20))
    node = await world.node(rate_limits=True)
    request = {"variant": "wallrush-2", "moves": "e2 e8 e1 e9 " * 80, "all": True}
    answers = [await world.http.post(f"{node.url}/v1/positions", json=request) for _ in "12"]
    assert [answer.status for answer in answers] == [200, 429]


@pytest.mark.parametrize(
    "fields",
    [{"moves": [1] * 60_000}, {"moves": [[1] * 50] * 50}, dict.fromkeys(range(5_000), 1)],
    ids=["a long list", "many lists", "many fields"],
)
async def test_a_body_of_too_many_items_is_refused_before_any_is_checked(world, fields):
    url, body = (await world.node()).url, orjson.dumps(fields, option=orjson.OPT_NON_STR_KEYS)
    problem = await (await world.http.post(f"{url}/v1/positions", data=body)).json()
    assert (problem["code"], "2,000 fields" in problem["detail"]) == ("too_large", True)
