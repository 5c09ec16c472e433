import re
import signal

import pytest

from hedgerun.client import ApiError
from hedgerun.load.run import LoadError, measure
from hedgerun.load.traffic import Plan, Traffic
from hedgerun.protocol import limits
from tests.support.players import eventually
from tests.support.proxy import Proxy

VARIANT = "pointrush-3"  # not rated, or one game could put its players out of each other's reach


async def until(condition):
    async def ask():
        return condition()

    await eventually(ask)


async def test_players_queue_again_after_each_game_and_every_move_is_counted_once(world):
    node = await world.node()
    async with Traffic(Plan(node.url, VARIANT, pace=0)) as traffic:
        await traffic.add_tables(1)
        await until(lambda: traffic.tally.games_finished >= 2)
        await traffic.leave()
    report = traffic.tally.report()
    assert report.errors == {}
    assert report.match.count >= 2
    assert node.metric("moves_total", by="player") - report.moves in (0, 1)  # one may be on its way


async def test_lost_sockets_are_counted_and_play_goes_on(world, monkeypatch):
    monkeypatch.setattr("hedgerun.load.table._ANSWER_SECONDS", 0.3)
    node = await world.node()
    with Proxy(node.port) as proxy:
        async with Traffic(Plan(proxy.url, VARIANT, pace=0)) as traffic:
            await traffic.add_tables(1)
            proxy.cut()
            await until(lambda: traffic.tally.errors["socket_lost"] == 3)
            traffic.tally.restart()
            await until(lambda: traffic.tally.moves > 5)


async def test_games_that_are_refused_are_counted_and_asked_for_again(world):
    node = await world.node(rate_limits=True)
    refusals = iter([ApiError("unavailable", "The server is full.")])
    spend = node.storage.limiter.spend

    async def refuse_the_first_game(rate, whose):
        if rate is limits.NEW_GAMES and (refusal := next(refusals, None)):
            raise refusal
        await spend(rate, whose)

    node.storage.limiter.spend = refuse_the_first_game
    async with Traffic(Plan(node.url, VARIANT, pace=0)) as traffic:
        await traffic.add_tables(1)
        await until(lambda: traffic.tally.moves)
    assert traffic.tally.errors == {"new_game_unavailable": 1}


async def test_a_rate_limit_at_sign_in_names_the_setting_that_lifts_it(world):
    node = await world.node(rate_limits=True)
    for _ in range(limits.NEW_PLAYERS.most):
        await node.storage.limiter.spend(limits.NEW_PLAYERS, "127.0.0.1")
    with pytest.raises(LoadError, match=r"Too many new players.*HEDGERUN_RATE_LIMITS=off"):
        await measure(Plan(node.url, VARIANT), tables=1, seconds=1, say=print)


async def test_a_rate_limit_during_the_run_says_how_to_lift_it(world, monkeypatch):
    monkeypatch.setattr("hedgerun.load.run.tune_collector", lambda: None)
    monkeypatch.setattr("hedgerun.load.run._PROGRESS_SECONDS", 0.02)
    node, said = await world.node(rate_limits=True), []
    monkeypatch.setattr(limits, "MOVES", limits.Rate("moves", 2, 60))

    def interrupt_at_the_first_error(line):
        if re.search(r"errors [1-9]", line) and not re.search(r"errors [1-9]", str(said)):
            signal.raise_signal(signal.SIGINT)
        said.append(line)

    plan = Plan(node.url, VARIANT, pace=0)
    report = await measure(plan, tables=1, seconds=60, say=interrupt_at_the_first_error)
    assert "rate_limited" in report.errors
    assert said[-1].endswith("HEDGERUN_RATE_LIMITS=off.")
