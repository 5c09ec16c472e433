"""The database in a run: taking it away, and reading what it holds at the end."""

import asyncio
import time
from contextlib import contextmanager
from math import inf
from statistics import median

from hedgerun.core.events import Moved
from hedgerun.storage.formats.games import unpack_events
from tests.chaos.journal import DatabaseOutage
from tests.support.postgres import sql

MOVES_IN_AN_OUTAGE = 100
PATIENCE_SECONDS = 45  # the crowd needs about 2
SLOW_SQL_SECONDS = 3


@contextmanager
def playing_on(journal, stop, start):
    """The database comes back only once the crowd has played on, however slow the machine is."""
    stop()
    began, first, ended_before = time.monotonic(), len(journal.move_delays), len(journal.finished)

    def delays():
        return [seconds for sent_at, seconds in journal.move_delays[first:] if sent_at > began]

    yield
    while len(delays()) < MOVES_IN_AN_OUTAGE or len(journal.finished) == ended_before:
        if time.monotonic() > began + PATIENCE_SECONDS:
            break
        time.sleep(0.05)
    played, ended = delays(), len(journal.finished) - ended_before
    journal.database_outages.append(DatabaseOutage(len(played), ended, median(played or [inf])))
    start()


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
