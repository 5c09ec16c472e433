"""`hedgerun serve --workers N`, as real processes on one port."""

import asyncio
import os
import signal
from contextlib import contextmanager

import aiohttp
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from hedgerun.client import Client, Moved
from tests.cli.test_serve import QUICK, complaint_of, descendants, is_gone
from tests.support.processes import Hedgerun, freeze, wait_until


def other_workers(server):
    children = (child for child in descendants(server) if not is_gone(child))
    return [child for child in children if "hedgerun.cli.workers.worker" in child.cmdline()]


@contextmanager
def frozen(process):
    """New connections then go to the other worker."""
    freeze(psutil.Process(process.pid))
    try:
        yield
    finally:
        os.kill(process.pid, signal.SIGCONT)


async def scrape(server, name, **labels):
    """One series' value for each worker."""
    async with aiohttp.ClientSession() as http, http.get(f"{server.url}/metrics") as answer:
        families = list(text_string_to_metric_families(await answer.text()))
    assert len({family.name for family in families}) == len(families)
    samples = (one for family in families for one in family.samples if one.name == name)
    return {
        one.labels["worker"]: one.value for one in samples if labels.items() <= one.labels.items()
    }


@pytest.mark.long
async def test_two_workers_share_a_game_and_a_scrape_and_a_dead_one_comes_back(
    needs_redis, tmp_path
):
    with Hedgerun("--workers", "2", data_dir=tmp_path, **QUICK) as server:
        (second,) = other_workers(server)
        async with Client(server.url) as ada:
            with frozen(second):
                await ada.sign_up()
                game = await ada.play_on_one_device("wallrush-2", starter=0)
                await ada.move(game.id, 0, "e2")
                assert await scrape(server, "hedgerun_worker_up") == {"0": 1, "1": 0}
            async with ada.socket() as socket:
                await socket.watch(game.id)
                with frozen(server.process):
                    async with Client(server.url, ada.token) as on_the_second:
                        await on_the_second.move(game.id, 1, "e8")
                async for message in socket:
                    if isinstance(message, Moved):
                        break
                assert message.move == "e8"
            assert await scrape(server, "hedgerun_moves_total", by="player") == {"0": 1, "1": 1}

            second.kill()
            await ada.move(game.id, 2, "e3")
        async with asyncio.timeout(60):
            while await scrape(server, "hedgerun_worker_up") != {"0": 1, "1": 1}:
                pass
        assert "a worker has exited, and is started again" in server.output

        (third,) = other_workers(server)
        server.process.terminate()
        assert (server.process.wait(30), is_gone(third)) == (0, True)
    assert "Traceback" not in server.output


def test_no_worker_outlives_a_killed_server(needs_redis, tmp_path):
    with Hedgerun("--workers", "2", data_dir=tmp_path, **QUICK) as server:
        (second,) = other_workers(server)
        server.kill()
        wait_until(lambda: is_gone(second), "the worker to exit")
        assert is_gone(second)


@pytest.mark.parametrize(
    ("arguments", "url", "complaint"),
    [
        ("--workers 0", "memory://", "--workers is from 1 to 64, not 0."),
        ("--workers 2", "memory://", "Workers cannot share a store in memory."),
        ("bots --workers 2", "redis://127.0.0.1:1", "not bots. Set HEDGERUN_BOT_WORKERS."),
    ],
)
def test_workers_that_cannot_work_are_refused(arguments, url, complaint):
    assert complaint in complaint_of(Hedgerun(*arguments.split(), redis_url=url))
