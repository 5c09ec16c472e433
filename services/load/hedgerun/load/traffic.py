"""A steady load: tables that play at a pace, and whose players queue again after each game."""

import asyncio
import random
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from itertools import chain
from typing import Self

from hedgerun.core.game import STAND_IN, Level
from hedgerun.core.variants import DEFAULT_VARIANT, VARIANTS
from hedgerun.load.crowd import Crowd, Party
from hedgerun.load.player import Player
from hedgerun.load.scripts import Script, first_games, repertoire
from hedgerun.load.tally import Tally
from hedgerun.runtime.process.tasks import Tasks

_ARRIVING_AT_ONCE = 16  # tables
_ARRIVAL_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Plan:
    url: str
    variant: str = DEFAULT_VARIANT
    pace: float = 2
    computers: float = 0  # the share of tables where one person plays against computers
    level: Level = STAND_IN
    prompts: bool = False


class Traffic:
    def __init__(self, plan: Plan) -> None:
        self._plan, self.tally = plan, Tally()
        self.tables_arrived = self.tables_playing = 0
        self._scripts, self._first_scripts = repertoire(plan.variant), first_games(plan.variant)
        self._shortest_game = min(len(each.moves) for each in chain(*self._first_scripts))
        self._chance = random.Random(0)
        self._crowd = Crowd(plan.url, self.tally, self._script_for, prompts=plan.prompts)
        self._levels: dict[Player, Level] = {}  # of those who play against computers
        self._arriving: dict[Player, asyncio.Event] = {}
        self._tables_asked_for = 0

    async def __aenter__(self) -> Self:
        self._stack = AsyncExitStack()
        await self._stack.enter_async_context(self._crowd)
        self._tasks = await self._stack.enter_async_context(Tasks())
        self._tasks.start(self._start_tables())
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def add_tables(self, count: int, at_once: int = _ARRIVING_AT_ONCE) -> None:
        """Bring in players for so many more tables, as fast as the server takes them."""
        first, self._tables_asked_for = self._tables_asked_for, self._tables_asked_for + count
        numbers = iter(range(first, first + count))

        async def bring_in_turn() -> None:
            for number in numbers:
                await self._bring_table(number)

        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(at_once):
                    group.create_task(bring_in_turn())
        except ExceptionGroup as faults:
            fault = faults.exceptions[0]
            raise fault from fault.__cause__

    async def fall_silent(self) -> None:
        """Send no more moves and ask for no more games. The sockets stay open."""
        await self._tasks.cancel()

    async def leave(self) -> None:
        await self.fall_silent()
        await self._crowd.leave()

    async def _bring_table(self, number: int) -> None:
        plan = self._plan
        is_alone = round((number + 1) * plan.computers) > round(number * plan.computers)
        people = 1 if is_alone else VARIANTS[plan.variant].players
        players = [await self._crowd.new_player() for _ in range(people)]
        arrivals = {player: asyncio.Event() for player in players}
        self._arriving |= arrivals
        for player in players:
            if is_alone:
                self._levels[player] = plan.level
            self._tasks.start(self._find_game(player))
        with suppress(TimeoutError):
            async with asyncio.timeout(_ARRIVAL_SECONDS):
                for arrival in arrivals.values():
                    await arrival.wait()
        self.tables_arrived += 1

    async def _find_game(self, player: Player) -> None:
        variant, level = self._plan.variant, self._levels.get(player)
        while (pause := await self._crowd.ask_for_game(player, variant, level)) is not None:
            self._note_arrival(player)  # one who is turned away must not hold up the rest
            await asyncio.sleep(pause * random.uniform(1, 1.5))
            if player.game:
                return

    async def _start_tables(self) -> None:
        while True:
            self._tasks.start(self._play(await self._crowd.seated.get()))

    async def _play(self, party: Party) -> None:
        table, players = party.table, party.players
        self.tables_playing += 1
        is_all_ours = len(players) == VARIANTS[self._plan.variant].players
        if self._plan.pace and is_all_ours and all(player in self._arriving for player in players):
            # Start a few plies in, or no game could end before the shortest race has been played.
            await table.play(0, until_ply=self._chance.randrange(self._shortest_game))
        for player in players:
            self._note_arrival(player)
        await table.play(self._plan.pace)
        self.tables_playing -= 1
        self.tally.games_finished += 1
        for player in players:
            await player.stand_up()
            self._tasks.start(self._find_game(player))

    def _script_for(self, starter: int, player: Player) -> Script:
        """First games differ widely in length, so games end at a steady rate from the start."""
        scripts = self._first_scripts if player in self._arriving else self._scripts
        return self._chance.choice(scripts[starter])

    def _note_arrival(self, player: Player) -> None:
        if arrival := self._arriving.pop(player, None):
            arrival.set()
