"""The database in a run: taking it away, and reading what it holds at the end."""

import asyncio
import re
import time
import urllib.request
from contextlib import contextmanager

from hedgerun.core.events import Moved
from hedgerun.storage.formats.games import unpack_events
from tests.chaos.journal import DatabaseOutage
from tests.support.postgres import sql

MOVES_IN_AN_OUTAGE = 100
_PATIENCE_SECONDS = 45  # the crowd needs about 2
SLOW_SQL_SECONDS = 3
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def playing_on(game_nodes, journal, stop, start):
    """The database comes back only once the crowd has played on, however slow the machine is."""
    failed_before = _failed_calls(game_nodes)
    stop()
    began, first, ended_before = time.monotonic(), len(journal.acknowledged), len(journal.finished)

    def moves():
        return sum(
            journal.sent_at[game, ply] > began for game, ply, _ in journal.acknowledged[first:]
        )

    yield
    while moves() < MOVES_IN_AN_OUTAGE or len(journal.finished) == ended_before:
        if time.monotonic() > began + _PATIENCE_SECONDS:
            break
        time.sleep(0.05)
    played = moves(), len(journal.finished) - ended_before
    start()
    failed = _failed_calls(game_nodes) - failed_before
    journal.database_outages.append(DatabaseOutage(*played, failed))


async def holds_once_sql_has_answered(journal, condition):
    """The services go by Redis alone while SQL is slow, as it can be on a loaded machine."""
    if await condition():
        return True
    journal.answers_without_sql += 1
    await asyncio.sleep(SLOW_SQL_SECONDS)
    return await condition()


def moves_in(log):
    return [event.move for event in unpack_events(log) if isinstance(event, Moved)]


async def recorded_games(url):
    """An id and the moves, for each row."""
    return [
        (game_id, moves_in(log)) for game_id, log in await sql(url, "SELECT id, log FROM games")
    ]


async def read_the_archive(url, journal):
    journal.archived_games = await recorded_games(url)
    tallies = await sql(url, "SELECT variant, player, won, lost, no_winner FROM tallies")
    for variant, player, *counts in tallies:
        for outcome, count in zip(("won", "lost", "no winner"), counts, strict=True):
            journal.tallies[variant, player, outcome] += count
    for variant, player, *rating in await sql(
        url, "SELECT variant, player, games, rating FROM ratings"
    ):
        journal.archived_ratings[variant, player] = tuple(rating)


def _failed_calls(nodes):
    def of(node):
        with _DIRECT.open(f"{node.url}/metrics", timeout=30) as response:
            return float(re.search(rb"(?m)^hedgerun_archive_errors_total (.*)", response.read())[1])

    return round(sum(map(of, nodes)))
