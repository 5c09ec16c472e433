import multiprocessing
import os
import signal

import pytest

from hedgerun.bots.worker.turns import share_of_thinking
from hedgerun.client import Moved
from hedgerun.core import Position
from hedgerun.runtime.redis.transaction import Transaction
from hedgerun.runtime.streams.sending import send
from hedgerun.storage.formats.games import pack_position
from hedgerun.storage.formats.stream_entries import BotJob
from hedgerun.storage.live.games.reader import read_game
from hedgerun.storage.live.keys import PartitionKeys
from tests.support.players import eventually, game_when, play_to_the_end

ALL = ("game", "matchmaker", "bots")

pytestmark = pytest.mark.usefixtures("no_fallback")


async def test_computers_play_a_whole_game_in_any_partition(world):
    await world.node(*ALL, partitions=3, bot_pace_seconds=0, think_scale=0.02, bot_workers=1)
    ada = await world.player()

    game = await play_to_the_end(ada, (await ada.play_computers("pointrush-3", level="hard")).id)

    moves = [event for event in await ada.events(game.id) if isinstance(event, Moved)]
    assert {(event.seat, event.by) for event in moves} == {(0, "player"), (1, "bot"), (2, "bot")}


async def test_a_computers_move_comes_no_sooner_than_the_pace(world):
    node = await world.node(*ALL, bot_pace_seconds=0.4, think_scale=0, bot_workers=1)
    ada = await world.player()
    game = await ada.play_computers("pointrush-2")
    before_ms = (await read_game(node.store, game.id)).game.turn_started_ms

    await ada.move(game.id, 0, "f2")
    await game_when(ada, game.id, lambda game: game.ply == 2)

    assert (await read_game(node.store, game.id)).game.turn_started_ms - before_ms >= 400


async def test_a_thinking_process_that_dies_is_replaced(world):
    others = set(multiprocessing.active_children())
    node = await world.node(*ALL, bot_pace_seconds=0, bot_workers=1)
    thinkers = set(multiprocessing.active_children()) - others
    ada = await world.player()
    game = await ada.play_computers("pointrush-2", level="easy")

    assert thinkers
    for thinker in thinkers:
        os.kill(thinker.pid, signal.SIGKILL)
    await ada.move(game.id, 0, "f2")

    await game_when(ada, game.id, lambda game: game.ply == 2)
    assert node.metric("fallback_moves_total") == 0
    assert set(multiprocessing.active_children()) - others - thinkers


async def test_a_late_job_is_hurried_and_an_expired_one_dropped(world):
    node = await world.node("bots", bot_workers=1)
    keys, jobs = PartitionKeys(0), Transaction()
    start = {"variant": "wallrush-2", "position": pack_position(Position.start("wallrush-2"))}
    for expires_ms in (1, 2**50):
        job = BotJob(game="g", level="hard", asked_ms=0, due_ms=0, expires_ms=expires_ms, **start)
        send(jobs, keys.job_queues[0], job)
    await jobs.commit(node.store)

    async def are_done():
        return await node.store.call("XLEN", keys.job_queues[0]) == 0

    await eventually(are_done)
    assert await node.store.call("XLEN", keys.answers) == 1
    assert node.metric("bot_hurried_turns_total") == node.metric("bot_expired_jobs_total") == 1


def test_thinking_shrinks_as_the_backlog_grows():
    assert [share_of_thinking(ms) for ms in (0, 400, 1_200, 2_000, 9_000)] == [
        1,
        1,
        0.5,
        0.02,
        0.02,
    ]
