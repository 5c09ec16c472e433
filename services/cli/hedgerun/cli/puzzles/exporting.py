"""Printing the shipped puzzles, and those that this server has mined."""

import asyncio
import sys

from hedgerun.settings import read_settings
from hedgerun.storage.database.alone import database_alone, is_missing
from hedgerun.storage.puzzles.collection import Collection
from hedgerun.storage.puzzles.lines import read_puzzle
from hedgerun.storage.puzzles.shipped import shipped_lines


def export(*, only_mined: bool) -> None:
    asyncio.run(_export(only_mined))


async def _export(only_mined: bool) -> None:
    settings, output = read_settings(), sys.stdout.buffer
    shipped = {} if only_mined else {read_puzzle(line).id: line for line in shipped_lines()}
    output.writelines(line + b"\n" for line in shipped.values())
    if only_mined or not is_missing(settings):
        async with database_alone(settings) as database:
            async for puzzle_id, line in Collection(database).mined_lines():
                if puzzle_id not in shipped:
                    output.write(line + b"\n")
