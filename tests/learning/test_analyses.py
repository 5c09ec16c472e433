"""Hints and analyses through the API, the streams and the pool."""

import asyncio
import multiprocessing
import os
import signal

import pytest

from hedgerun.bots.review import judge
from hedgerun.bots.worker import pool
from hedgerun.bots.worker.cores import Cores
from hedgerun.core import VARIANTS, Position
from hedgerun.protocol.learning import Analysis, MoveList
from hedgerun.protocol.limits import Rate
from hedgerun.runtime.streams.consumer import CONSUMER, GROUP
from hedgerun.storage.live import keys
from tests.support.players import code_of, refusal

EFFORT = 0.02
BOTS = {"bot_workers": 1, "think_scale": EFFORT}
ONE_STEP_SHORT = [
    "e2",
    "d9",
    "e3",
    "d8",
    "e4",
    "d7",
    "e5",
    "d6",
    "e6",
    "d5",
    "e7",
    "d4",
    "e8",
    "d3",
]


@pytest.fixture(autouse=True)
def no_unused_process_starts(monkeypatch):
    monkeypatch.setattr(pool, "_WARM_AT_START", dict.fromkeys(pool._WARM_AT_START, 0))


async def test_a_review_is_the_one_that_a_terminal_gets_and_is_cached_until_it_expires(world):
    node = await world.node("game", "bots", **BOTS)
    ada, bob = await world.players(2)
    moves = (*ONE_STEP_SHORT, "e7")
    game = await ada.play_on_one_device("wallrush-2", moves=list(moves))

    started = await ada.analyse_game(game.id)
    done = await ada.analysis(started.id, wait=True)

    opinions = [judge("wallrush-2", 0, moves[: ply + 1], EFFORT) for ply in range(len(moves))]
    assert (started.status, started.plies) == ("working", [])
    assert done == Analysis.of(MoveList("wallrush-2", 0, moves), opinions)
    assert (done.plies[14].best, done.plies[14].verdict) == ("e9", "blunder")
    assert await bob.analyse(" ".join(moves).upper(), "wallrush-2") == done
    assert node.metric("bot_analysing_seconds_count", kind="ply") == len(moves)
    for key in (keys.analysed_game(done.id), keys.analysed_plies(done.id)):
        assert await node.store.call("PTTL", key) > 0


async def test_a_hint_is_legal_in_every_variant_and_its_game_says_so(world, monkeypatch):
    monkeypatch.setitem(pool._WARM_AT_START, "analysis", 1)  # a hint waits only so long for it
    node = await world.node("game", "bots", "archive", **BOTS)
    ada = await world.player()
    helped = await ada.play_on_one_device("wallrush-2", moves=ONE_STEP_SHORT[:-1])
    other = await ada.play_on_one_device("wallrush-2", moves="d1")
    for variant in VARIANTS:
        hint = await ada.hint([], variant)
        assert hint.move == hint.line[0]
        assert hint.move in Position.start(variant).legal_moves()
    await ada.move(helped.id, 13, "d3")

    hints = [await ada.hint(ONE_STEP_SHORT, "wallrush-2") for _ in range(2)]
    helped = await ada.take_back(helped.id, 14)
    await ada.leave(helped.id)
    await ada.me()

    assert [(one.move, one.chances) for one in hints] == [("e9", [1, 0])] * 2
    assert node.metric("engine_requests_total", kind="hint", outcome="cached") == 1
    assert [one.had_a_hint for one in (await ada.history(ada.id)).games] == [True]
    assert '[Hints "yes"]' in await ada.record(helped.id)
    assert not (await ada.game(other.id)).had_a_hint


async def test_a_ply_that_a_dead_worker_held_is_done_by_another(world, monkeypatch):
    monkeypatch.setattr("hedgerun.bots.service._USUAL_ANALYSIS_SECONDS", -0.9)
    node = await world.node("game")
    ada = await world.player()
    first = await ada.analyse("e2 e8", "wallrush-2")
    await node.store.call("XGROUP", "CREATE", keys.PLY_JOBS, GROUP, 0)
    await node.store.call("XREADGROUP", "GROUP", GROUP, CONSUMER, "STREAMS", keys.PLY_JOBS, ">")
    others = set(multiprocessing.active_children())
    await world.node("bots", **BOTS)
    assert len((await ada.analysis(first.id, wait=True)).plies) == 2

    (thinker,) = set(multiprocessing.active_children()) - others
    os.kill(thinker.pid, signal.SIGKILL)
    second = await ada.analyse("e2 e8 e3", "wallrush-2")

    assert len((await ada.analysis(second.id, wait=True)).plies) == 3


async def test_asking_again_queues_an_analysis_whose_jobs_were_lost(world):
    node = await world.node("game")
    ada = await world.player()
    for _ in range(2):
        await ada.analyse("e2 e8", "wallrush-2")
    assert await node.storage.analyses.waiting_plies() == 2

    await node.store.call("DEL", keys.PLY_JOBS)
    await ada.analyse("e2 e8", "wallrush-2")

    assert await node.storage.analyses.waiting_plies() == 2


async def test_a_game_with_no_moves_is_done_at_once(world):
    ada = await world.player()

    analysis = await ada.analyse_game((await ada.play_on_one_device()).id)

    assert (analysis.status, analysis.plies) == ("done", [])
    assert await ada.analysis(analysis.id) == analysis


async def test_bad_requests_are_refused_with_their_cause(world):
    ada, visitor = await world.player(), await world.client()

    assert await code_of(visitor.hint([], "wallrush-2")) == "unauthorized"
    assert await code_of(ada.hint([*ONE_STEP_SHORT, "e9"], "wallrush-2")) == "game_over"
    assert (await refusal(ada.analyse("e2 e2", "wallrush-2"))).ply == 1
    assert await code_of(ada.analyse_game("nothing")) == "unknown_game"
    assert await code_of(ada.analysis("0" * 32)) == "unknown_analysis"
    for fields in ({}, {"game": "g", "moves": []}, {"variant": "wallrush-2", "move": []}):
        assert await code_of(ada._ask(Analysis, "POST", "analyses", **fields)) == "bad_request"


async def test_each_player_has_a_rate_and_the_queues_have_bounds(world, monkeypatch):
    monkeypatch.setattr("hedgerun.protocol.limits.ANALYSED_PLIES", Rate("plies", 3, 600))
    monkeypatch.setattr("hedgerun.protocol.limits.WAITING_PLIES", 5)
    monkeypatch.setattr("hedgerun.protocol.limits.WAITING_HINTS", 1)
    monkeypatch.setattr("hedgerun.game.learning.engine_requests._HINT_PATIENCE_SECONDS", 0)
    node = await world.node("game", rate_limits=True)
    ada, bob = await world.players(2)
    await ada.analyse("e2 e8 e3", "wallrush-2")

    assert await code_of(ada.analyse("d1", "wallrush-2")) == "rate_limited"
    assert (await ada.analyse("e2 e8 e3", "wallrush-2")).status == "working"
    assert (await refusal(bob.analyse("d1 e8 d2", "wallrush-2"))).cause == "computers_busy"
    for _ in range(2):  # with no computers, the first waits in vain and the second finds no room
        assert (await refusal(bob.hint([], "wallrush-2"))).cause == "computers_busy"
    assert await node.storage.analyses.waiting_hints() == 1


async def test_a_free_core_goes_to_a_hint_before_a_ply_and_a_live_turn_never_waits():
    cores, order = Cores(1), []

    async def think(name):
        async with cores.when_free(goes_first=name == "hint"):
            order.append(name)
            await asyncio.sleep(0)

    with cores.at_once():
        waiting = asyncio.gather(think("ply"), think("hint"))
        await asyncio.sleep(0.01)
        with cores.at_once():
            order.append("turn")
        await asyncio.sleep(0.01)
        assert order == ["turn"]
    await waiting

    assert order == ["turn", "hint", "ply"]
