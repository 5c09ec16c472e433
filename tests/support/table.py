"""A game on the pure state machine, with a clock that moves only when told to."""

import random
from dataclasses import replace

from hedgerun.core import VARIANTS, clocks
from hedgerun.core.commands import BotMove, Leave, Move, Reclaim, Tick
from hedgerun.core.events import Moved
from hedgerun.core.game import Entrant, Game, Setup
from hedgerun.core.step import step
from hedgerun.core.terms import terms_for
from hedgerun.settings import Settings
from tests.support.games import position_after, random_move

START_MS = 1_800_000_000_000


class Table:
    """People are p0, p1… by seat. `people` limits how many, and computers have the other seats."""

    def __init__(self, variant, mode="room", *, people=4, clock=True, starter=0, **settings):
        rules = VARIANTS[variant]
        entrants = tuple(
            Entrant(f"Player {seat}", "p0" if mode == "device" else f"p{seat}")
            if seat < people
            else Entrant(f"Computer {seat}", bot="easy")
            for seat in range(rules.players)
        )
        timing = Settings(**settings).timing(rules, clocked=clock)
        people = len({one.player for one in entrants if one.player})
        rated = mode == "quick" and people == len(entrants) == 2
        terms = terms_for(
            mode, people, timing.turn_ms, timing.bank_ms, timing.increment_ms, rated=rated
        )
        self.game = Game.start(Setup("game", rules, terms, starter, entrants, timing, START_MS))
        self.now_ms, self.outages = START_MS, clocks.NO_OUTAGES
        self.events, self.history = [], []

    def set_up(self, moves):
        variant = self.game.setup.variant.id
        self.game = replace(self.game, position=position_after(moves, variant))
        return self

    @property
    def moves(self):
        return [event.move for event in self.events if isinstance(event, Moved)]

    def send(self, command):
        self.game, events = step(self.game, command, self.now_ms, self.outages)
        self.history.append((command, self.now_ms, self.outages))
        self.events += events
        return events

    def wait(self, seconds):
        self.now_ms += round(seconds * 1000)
        return self

    def be_down(self, seconds):
        total_ms, now_ms = self.outages.total_ms + round(seconds * 1000), self.wait(seconds).now_ms
        self.outages = replace(self.outages, resumed_ms=now_ms, total_ms=total_ms)
        return self

    def play(self, moves):
        events = []
        for move in moves.split():
            player, ply = self.game.player_to_move, self.game.position.ply
            events += self.send(Move(player, ply, move) if player else BotMove(ply, move))
        return events

    def time_out(self):
        self.now_ms = clocks.deadline_ms(clocks.after_outage(self.game, self.outages))
        return self.send(Tick())

    def round_of_shuffles(self):
        """Everyone but seat 0 steps away from their goal, or as little towards it as they can."""
        while self.game.turn:
            position = self.game.position
            seat = position.turn
            self.play(max(position.pawn_moves(), key=lambda m: position.play(m).distances()[seat]))


def random_table(seed):
    """A whole game of any variant and mode, with timeouts, outages, leaving and reclaiming."""
    chance = random.Random(seed)
    mode = chance.choice(["computer", "device", "quick", "room"])
    variant = list(VARIANTS)[seed % len(VARIANTS)]
    table = Table(
        variant,
        mode,
        people={"computer": 1, "device": 4}.get(mode, chance.randint(1, 4)),
        clock=mode in ("quick", "room") or chance.random() < 0.7,
        starter=chance.randrange(VARIANTS[variant].players),
        bank_seconds=chance.choice([40, 100, 300_000]),
    )
    dawdles, fickle = chance.random() < 0.06, chance.random() < 0.4
    while not (game := table.game).result:
        roll, person = chance.random() + dawdles, chance.choice(game.setup.players)
        seat = game.seats[game.setup.seats_of(person)[0]]
        if roll < 0.01 and fickle:
            table.send(Leave(person))
        elif roll < 0.03:
            table.be_down(90)
        elif roll < 0.1 and seat.state == "taken_over":
            table.send(Reclaim(person))
        elif roll < 0.2 and (game.setup.timing.turn_ms or game.bot_to_move):
            table.time_out()
        elif dawdles and (steps := game.position.pawn_moves()):
            position = game.position
            table.play(max(steps, key=lambda m: position.play(m).distances()[position.turn]))
        else:
            deadline_ms = clocks.deadline_ms(clocks.after_outage(game, table.outages))
            table.now_ms = min(table.wait(chance.uniform(0, 4)).now_ms, deadline_ms - 1)
            table.play(random_move(game.position, chance))
    return table
