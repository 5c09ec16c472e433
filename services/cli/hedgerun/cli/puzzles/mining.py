"""Mining games from a file, from the archive, or from computers that play them now."""

import argparse
import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from typing import NamedTuple

from tqdm import tqdm

from hedgerun.bots.puzzles.games import computers_game
from hedgerun.bots.puzzles.miner import QUICK, THOROUGH, Effort, puzzles_in
from hedgerun.cli.record_files import run_on_records
from hedgerun.core.record.replaying import replay_record
from hedgerun.core.refusal import RuleError
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.learning import MoveList
from hedgerun.protocol.limits import check_record_length
from hedgerun.settings import read_settings
from hedgerun.storage.database.alone import database_alone
from hedgerun.storage.puzzles.collection import ARCHIVE, Collection


class _Step(NamedTuple):
    game: MoveList | None
    source: str
    done: int  # how far that source is mined after this game
    progress: int
    total: int | None = None


_Steps = Callable[[Collection], AsyncIterator[_Step]]


def mine(args: argparse.Namespace) -> int:
    if args.file:
        return run_on_records(args.file, partial(_mine_records, variant=args.variant))
    if args.play:
        asyncio.run(_mine(partial(_played, args.variant or "wallrush-2", args.play), QUICK))
    else:
        asyncio.run(_mine(_archived, THOROUGH, may_create=False))
    return 0


def _mine_records(texts: Iterator[str], variant: str | None) -> bool:
    faults: list[int] = []
    asyncio.run(_mine(partial(_recorded, texts, variant, faults), THOROUGH))
    return not faults


async def _mine(steps: _Steps, effort: Effort, *, may_create: bool = True) -> None:
    games = found = 0
    async with database_alone(read_settings(), may_create=may_create) as database:
        collection = Collection(database)
        try:
            # Into a log, a line now and then.
            with tqdm(unit="game", mininterval=0.1 if sys.stderr.isatty() else 10) as bar:
                async for step in steps(collection):
                    puzzles = puzzles_in(*step.game, effort=effort) if step.game else []
                    found += await collection.keep(puzzles, step.source, step.done)
                    games += step.game is not None
                    bar.total = step.total
                    bar.set_postfix(puzzles=found, refresh=False)
                    bar.update(step.progress - bar.n)
        finally:
            print(f"Games searched: {games:,}. New puzzles: {found:,}.")


async def _archived(collection: Collection) -> AsyncIterator[_Step]:
    while unmined := await collection.unmined():
        yield _Step(unmined.game, ARCHIVE, unmined.done, unmined.done, unmined.last)


async def _played(variant: str, count: int, collection: Collection) -> AsyncIterator[_Step]:
    source = f"computers {variant}"
    for seed in range(await collection.done(source), count):
        yield _Step(MoveList.of(computers_game(variant, seed)), source, seed + 1, seed + 1, count)


async def _recorded(
    texts: Iterator[str], variant: str | None, faults: list[int], collection: Collection
) -> AsyncIterator[_Step]:
    """Each game is a source of its own, so a file may grow or be put in another order."""
    for number, text in enumerate(texts, 1):
        try:
            check_record_length(text)
            game = MoveList.of(replay_record(text, variant, None).line)
        except (RuleError, ApiError) as fault:
            faults.append(number)
            tqdm.write(f"hedgerun: {fault.code} in record {number}. {fault.detail}", sys.stderr)
            continue
        if not await collection.done(source := f"game {game.id}"):
            yield _Step(game, source, 1, number)
