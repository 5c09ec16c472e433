"""Whose turn the computers take first, and what they refuse when they are behind."""

import asyncio
from collections import defaultdict
from contextvars import ContextVar

import pytest

from hedgerun.bots.worker import backlog
from hedgerun.bots.worker.backlog import Backlog
from hedgerun.bots.worker.pool import Pool
from hedgerun.bots.worker.turns import Worker
from hedgerun.storage.formats.games import unpack_position
from hedgerun.storage.live import keys
from hedgerun.storage.live.job_queues import speed_of
from tests.support.players import eventually, game_when, refusal


class Thinking:
    """In place of the engine's processes: turns end when the test lets them."""

    def __init__(self):
        self.begun, self.may_end = [], {"quick": asyncio.Event(), "slow": asyncio.Event()}

    async def until_begun(self, count):
        async def have_begun():
            return len(self.begun) >= count

        await eventually(have_begun)


@pytest.fixture
def thinking(monkeypatch):
    thinking, game = Thinking(), ContextVar("game", default="ladder")

    async def take(worker, job, now_ms, take_really=Worker.take):
        game.set(job.game)
        await take_really(worker, job, now_ms)

    async def run(_pool, _think, variant, position, level, *_):
        thinking.begun.append(game.get())
        await thinking.may_end[speed_of(level)].wait()
        return unpack_position(variant, position).nearest_step()

    monkeypatch.setattr(Worker, "take", take)
    monkeypatch.setattr(Pool, "run", run)
    monkeypatch.setattr("hedgerun.bots.worker.pool._WARM_AT_START", defaultdict(int))
    monkeypatch.setattr("hedgerun.core.clocks.BOT_PATIENCE_MS", 600_000)
    monkeypatch.setattr("hedgerun.runtime.streams.consumer._PATIENCE_MS", 600_000)
    return thinking


async def computer_to_move(player, level):
    game = await player.play_computers("pointrush-2", level=level)
    await player.move(game.id, 0, "f2")
    return game.id


async def test_a_quick_level_moves_while_every_slow_process_is_taken(world, thinking):
    await world.node("game", "bots", bot_workers=1, bot_pace_seconds=0)
    ada = await world.player()
    slow = [await computer_to_move(ada, "nightmare") for _ in range(3)]
    await thinking.until_begun(1)

    thinking.may_end["quick"].set()
    quick = await computer_to_move(ada, "normal")

    await game_when(ada, quick, lambda game: game.ply == 2)
    assert thinking.begun == [slow[0], quick]


async def test_a_table_of_several_people_goes_before_those_who_play_alone(world, thinking):
    node = await world.node("game", "matchmaker", "bots", bot_workers=1, partitions=2)
    ada, bo = await world.players(2)
    alone = [await computer_to_move(ada, "normal") for _ in range(4)]
    shared = await world.room_game("pointrush-3", [ada, bo])
    await ada.move(shared.id, 0, "f2")
    await bo.move(shared.id, 1, "b6")

    async def all_are_waiting():
        return sum(node.metric("bot_backlog", partition=number) for number in "01") == 5

    await eventually(all_are_waiting)
    await asyncio.sleep(0.6)  # for the pool to hear of the last, at the latest by polling
    thinking.may_end["quick"].set()

    await thinking.until_begun(5)
    assert thinking.begun[1] == shared.id
    assert set(thinking.begun) == {*alone, shared.id}


async def test_a_level_that_is_behind_is_refused_on_every_node_until_it_has_caught_up(
    world, thinking, monkeypatch
):
    monkeypatch.setattr(backlog, "_LATE_MS", -1_000)
    monkeypatch.setattr(backlog, "_LASTING_MS", 0)
    node = await world.node()
    await world.node("bots", bot_workers=1)
    ada = await world.player()
    await computer_to_move(ada, "nightmare")

    async def is_refused():
        await node.storage.capacity.refresh()
        return node.metric("level_full", level="nightmare") == 1

    await eventually(is_refused)
    answer = await world.http.post(
        f"{node.url}/v1/games",
        json={"mode": "computer", "level": "nightmare"},
        headers={"Authorization": f"Bearer {ada.token}"},
    )
    problem = await answer.json()
    assert (problem["code"], problem["cause"]) == ("unavailable", "computers_busy")
    assert "choose an easier level" in problem["detail"]
    assert (await refusal(ada.open_room(level="nightmare"))).cause == "computers_busy"
    await ada.open_room(level="hard")
    await ada.play_computers(level="hard"), await ada.play_on_one_device(), await ada.queue()

    assert 0 < await node.store.call("PTTL", keys.computers_busy("slow")) <= 5_000
    await node.store.call("DEL", keys.computers_busy("slow"))
    assert not await is_refused()
    await ada.play_computers(level="nightmare")

    await node.storage.capacity.declare_busy("quick")
    await node.storage.capacity.refresh()  # one that was under way may have undone that
    assert (await refusal(ada.open_room(level="normal"))).cause == "computers_busy"
    assert (await ada.open_room()).level == "normal"


@pytest.mark.parametrize(
    ("every_ms", "waits_ms", "is_lasting"),
    [
        (300, [500] * 20, False),
        (300, [3_000] * 6, False),
        (300, [900] * 6 + [10] + [900] * 6, False),
        (5_000, [3_000] * 20, False),
        (300, [900] * 8, True),
    ],
    ids=["a short queue", "a burst", "two bursts", "stray late turns", "overload"],
)
def test_only_a_lasting_backlog_counts(every_ms, waits_ms, is_lasting):
    observe = Backlog().observe
    verdicts = [observe(10**6 + n * every_ms, waited_ms) for n, waited_ms in enumerate(waits_ms)]
    assert any(verdicts) == is_lasting


async def test_the_ladder_gets_only_a_core_that_no_persons_turn_is_using(world, thinking):
    node = await world.node("game", "matchmaker", "bots", bot_workers=1, bot_pace_seconds=0)
    ada, robot = await world.player(), await world.client()
    await robot.sign_up(program=True)
    slow = await computer_to_move(ada, "nightmare")
    await thinking.until_begun(1)
    thinking.may_end["quick"].set()

    game = await robot.game((await robot.challenge(to="level-easy")).game)
    if not game.seats[0].bot:
        await robot.move(game.id, 0, "e2")

    async def is_taken():
        return node.metric("stream_lag_seconds_count", stream="ladder-jobs")

    await eventually(is_taken)
    quick = await computer_to_move(ada, "easy")
    await game_when(ada, quick, lambda game: game.ply == 2)
    assert thinking.begun == [slow, quick]
    thinking.may_end["slow"].set()
    await game_when(robot, game.id, lambda game: not game.seats[game.turn].bot)
