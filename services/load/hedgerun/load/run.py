"""One run of `hedgerun load`: warm up, measure, and leave."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress

import aiohttp
from pydantic import ValidationError

from hedgerun.client import ApiError
from hedgerun.core.variants import VARIANTS
from hedgerun.load.tally import Report, Spread
from hedgerun.load.traffic import Plan, Traffic
from hedgerun.runtime.process.collector import collect_on_a_timer, tune_collector
from hedgerun.runtime.process.resources import raise_file_limit
from hedgerun.runtime.process.tasks import Tasks

_PROGRESS_SECONDS = 2
_LIFT_THE_LIMITS = "Start the server with HEDGERUN_RATE_LIMITS=off."


class LoadError(Exception):
    """Why a run cannot start, in one line."""


async def measure(plan: Plan, tables: int, seconds: float, say: Callable[[str], None]) -> Report:
    """Once all the players are in, an interrupt ends the run early and still gives its report."""
    alone = round(tables * plan.computers)
    players = alone + (tables - alone) * VARIANTS[plan.variant].players
    if not raise_file_limit(players):
        raise LoadError(
            f"{players:,} players need more open files than this system allows. "
            "Raise `ulimit -n`, or share the tables among several runs."
        )
    async with Traffic(plan) as traffic, Tasks() as tasks:
        tasks.start(collect_on_a_timer())
        try:
            await _warm_up(traffic, plan, tables, say)
            return await _keep_playing(traffic, seconds, say)
        finally:
            try:
                await traffic.leave()
            except ConnectionError:
                say("The server is gone, so the players could not leave their games.")


def summary(report: Report) -> str:
    errors = ", ".join(f"{code} {count:,}" for code, count in report.errors.items())
    rows = {
        "moves a second": f"{report.moves_per_second:,.1f} "
        f"({report.moves:,} in {report.seconds:,.1f} s)",
        "computers' moves": f"{report.computer_moves:,}",
        "games finished": f"{report.games_finished:,}",
        "move to last watcher": _percentiles(report.latency),
        "time to a match": _percentiles(report.match),
        "this tool's own lag": _percentiles(report.own_lag),
        "errors": errors or "none",
    }
    return "\n".join(f"{name:<22}{value}" for name, value in rows.items())


async def _warm_up(traffic: Traffic, plan: Plan, tables: int, say: Callable[[str], None]) -> None:
    async def tell() -> None:
        while True:
            await asyncio.sleep(_PROGRESS_SECONDS)
            say(f"Warming up: {traffic.tables_arrived:,} of {tables:,} tables")

    async with Tasks() as tasks:
        tasks.start(tell())
        try:
            await traffic.add_tables(tables)
        except ApiError as refusal:
            advice = f" {_LIFT_THE_LIMITS}" if refusal.code == "rate_limited" else ""
            raise LoadError(f"A player could not sign in. {refusal.detail}{advice}") from None
        except ValidationError:
            raise LoadError(f"{plan.url} does not answer as a Hedgerun server does.") from None
        except (aiohttp.ClientError, OSError) as fault:
            cause = str(fault.__cause__ or fault) or "no answer in time"
            raise LoadError(f"A player could not reach {plan.url}: {cause}") from None


async def _keep_playing(traffic: Traffic, seconds: float, say: Callable[[str], None]) -> Report:
    async def tell() -> None:
        while True:
            await asyncio.sleep(_PROGRESS_SECONDS)
            so_far = traffic.tally.report()
            say(
                f"{so_far.seconds:4.0f} s: {traffic.tables_playing:,} tables, {so_far.moves:,} "
                f"moves, {_percentiles(so_far.latency)}, errors {sum(so_far.errors.values()):,}"
            )

    loop, interrupted = asyncio.get_running_loop(), asyncio.Event()
    loop.add_signal_handler(signal.SIGINT, interrupted.set)
    tune_collector()
    traffic.tally.restart()
    say(f"Measuring for {seconds:g} s")
    async with Tasks() as tasks:
        tasks.start(tell())
        with suppress(TimeoutError):
            await asyncio.wait_for(interrupted.wait(), seconds)
    loop.remove_signal_handler(signal.SIGINT)
    report = traffic.tally.report()
    if any(code.endswith("rate_limited") for code in report.errors):
        say(f"The server's rate limits held these players back. {_LIFT_THE_LIMITS}")
    return report


def _percentiles(spread: Spread) -> str:
    if not spread.count:
        return "none measured"
    return f"p50 {spread.p50_ms:,g} ms, p99 {spread.p99_ms:,g} ms, max {spread.max_ms:,g} ms"
