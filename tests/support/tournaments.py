"""Tournaments on the pure rules, and tournaments through a server."""

import asyncio
from itertools import count

from hedgerun.matchmaker.tournaments import entering, progress
from hedgerun.matchmaker.tournaments.pairing.formats import next_pairing
from hedgerun.matchmaker.tournaments.planning import planned
from hedgerun.matchmaker.tournaments.scoring import standings
from hedgerun.protocol.tournaments import NewTournament
from hedgerun.storage.formats.players import Player
from hedgerun.storage.formats.tournaments import Entry, Tournament
from tests.support.players import eventually

VARIANT_OF = {2: "wallrush-2", 3: "pointrush-3", 4: "wallrush-centre"}


class Hall:
    """A tournament with no server. Its players are p0, p1…, and its clock moves when told to."""

    def __init__(self, kind, players, seats=2, **options):
        asked = NewTournament(name="Cup", variant=VARIANT_OF[seats], format=kind, **options)
        self.now_ms, self._games = 1_800_000_000_000, map(str, count())
        details = planned(
            asked, asked.clocks(60_000, None, by_default=True), "host", "ID", "", self.now_ms
        )
        entries = tuple(
            Entry(number=number, player=f"p{number}", name=f"P{number}", had_socket=True)
            for number in range(players)
        )
        self.away = set()
        self.change(Tournament(details, entries))

    def change(self, tournament):
        self.now = progress.settled(tournament, self.now_ms)

    def wait(self, seconds):
        self.now_ms += round(seconds * 1000)
        self.change(self.now)

    def join(self, number):
        player = Player(f"p{number}", f"P{number}")
        self.change(entering.joined(self.now, player, None, True, self.now_ms))

    def withdraw(self, number):
        self.change(entering.withdrawn(self.now, f"p{number}"))

    def pair(self):
        """The new tables, byes included."""
        before = self.now
        online = {one.player for one in before.entries if one.number not in self.away}
        pairing = next_pairing(before, online, self.now_ms)
        new_id = self._games.__next__
        self.change(progress.paired(before, before, pairing, online, new_id, self.now_ms))
        return self.now.tables[len(before.tables) :]

    def finish(self, table, places, no_shows=()):
        outcome = progress.Outcome(table.game, tuple(places), no_shows)
        self.change(progress.counted(self.now, [outcome], self.now_ms))

    def finish_all(self, chance):
        outcomes = [
            progress.Outcome(table.game, random_places(len(table.entries), chance))
            for table in self.now.playing
        ]
        self.change(progress.counted(self.now, outcomes, self.now_ms))

    @property
    def standings(self):
        return standings(self.now)


def random_places(seats, chance):
    draws = [chance.randrange(6) for _ in range(seats)]
    return tuple(1 + sum(other < own for other in draws) for own in draws)


async def started(organiser, players, kind="swiss", variant="wallrush-2", **options):
    made = await organiser.create_tournament("Cup", variant, kind, **options)
    for player in players:
        await player.join_tournament(made.id)
    return await organiser.start_tournament(made.id)


async def when(client, tournament, condition):
    async def ask():
        view = await client.tournament(tournament.id)
        return view if condition(view) else None

    return await eventually(ask)


async def win(table, players):
    """Both move, and then whichever of the two is later in `players` resigns."""
    by_id = {player.id: player for player in players}
    for ply, player in enumerate(table.players):
        await by_id[player].move(table.game, ply, (await by_id[player].game(table.game)).legal[0])
    loser = max((by_id[player] for player in table.players), key=players.index)
    return await loser.resign(table.game)


async def play_out(tournament, players):
    """The earlier of two players always wins."""
    played = set()

    def has_news(view):
        return view.status == "over" or any(table.game not in played for table in view.playing)

    while (view := await when(players[0], tournament, has_news)).status != "over":
        new = [table for table in view.playing if table.game not in played]
        await asyncio.gather(*(win(table, players) for table in new))
        played.update(table.game for table in new)
    return view


def points_of(view):
    return {row.name: row.points for row in view.standings}
