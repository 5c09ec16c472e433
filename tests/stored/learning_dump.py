"""`python -m tests.stored.learning_dump` prints a store with takebacks, hints and reviews."""

import asyncio

from hedgerun.bots.review import hint, judge
from hedgerun.protocol.learning import MoveList
from hedgerun.runtime.process.logs import configure_logs
from hedgerun.storage.formats.analyses import PlyJob
from tests.stored.dump import commands_of, print_dump
from tests.support.world import World

MOVES = ("e2", "e8")


async def _make():
    async with World("memory://") as world:
        analyses = (node := await world.node()).storage.analyses
        ada = await world.player("Ada")
        first = await ada.play_on_one_device("wallrush-2", moves=MOVES)
        await ada.move(first.id, 2, "e3h")
        game = await ada.take_back(first.id, 3)
        await analyses.keep_hint(MoveList("wallrush-2", 0, MOVES), hint("wallrush-2", 0, MOVES))
        found = await ada.hint(MOVES, "wallrush-2")
        await analyses.ask_for_hint(MoveList("wallrush-2", 0, ()), 8_000)
        review = await ada.analyse(MOVES, "wallrush-2")
        await analyses.keep_ply(PlyJob(analysis=review.id, ply=0), judge("wallrush-2", 0, ["e2"]))
        await node.stop()
        return {
            "token": ada.token,
            "games": {"replaced": first.id, "live": game.id},
            "hint": found.model_dump(),
            "review": review.id,
            "commands": await commands_of(world.idle_node().store.client),
        }


if __name__ == "__main__":
    configure_logs()  # which keeps them off standard output
    print_dump(asyncio.run(_make()))
