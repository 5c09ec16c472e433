"""A tournament of each format that lasts through the faults, and the checks of its standings."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import combinations

from hedgerun.client import ApiError

PEOPLE = 4

_PLANS = {
    "swiss": ("wallrush-2", 3, {"rounds": 30, "break_seconds": 1}),
    "round_robin": ("pointrush-2", 4, {"break_seconds": None}),
    "arena": ("pointrush-3", 2, {"minutes": 600}),
}
_POLL_SECONDS = 0.5
_LAST_ROUND_AT = 0.9  # of the faults


async def hold_all(people, journal, faults, fault_count):
    """The first of the people organises them. `faults` is the task that makes the faults."""

    async def keep_holding(kind):
        await _hold(kind, people, journal, faults, fault_count)
        while kind == "swiss" and not faults.done():  # a long run outlasts its rounds
            await _hold(kind, people, journal, faults, fault_count)

    await asyncio.gather(*map(keep_holding, _PLANS))


async def _hold(kind, people, journal, faults, fault_count):
    variant, size, options = _PLANS[kind]
    organiser, by_id = people[0].client, {person.id: person for person in people[-size:]}
    view = await organiser.create_tournament(kind, variant, kind, **options)
    for person in by_id.values():
        await person.client.join_tournament(view.id)
    await organiser.start_tournament(view.id)
    sittings = {}
    async with asyncio.TaskGroup() as tasks:
        while (view := await organiser.tournament(view.id)).status != "over":
            for game, player in ((t.game, one) for t in view.playing for one in t.players if one):
                if (game, player) not in sittings or sittings[game, player].done():
                    # Again, for a game that Redis has lost starts again.
                    sittings[game, player] = tasks.create_task(by_id[player].play(game))
            for row in view.standings:
                with suppress(ApiError):  # it has just ended
                    if not row.active:
                        await by_id[row.player].client.join_tournament(view.id)
            if kind == "round_robin":
                planned_at = _LAST_ROUND_AT * fault_count * view.round / (view.rounds - 1)
                is_time = faults.done() or len(journal.faults) >= planned_at
                if view.waits_for == "organiser" and is_time:
                    await organiser.next_round(view.id, view.round)
            elif faults.done() and not view.is_ending:
                await organiser.end_tournament(view.id)
            await asyncio.sleep(_POLL_SECONDS)
    journal.tournaments.append((view, await organiser.rounds(view.id)))


def each_table_had_exactly_one_game(journal):
    tables = {
        table.game: (view.id, table.players)
        for view, rounds in journal.tournaments
        for one in rounds
        for table in one.tables
    }
    games = {
        game.id: (game.tournament, [seat.player for seat in game.seats])
        for game, _ in journal.games.values()
        if game.tournament
    }
    for game_id in tables.keys() | games.keys():
        if tables.get(game_id) != games.get(game_id):
            yield f"{game_id}: its table has {tables.get(game_id)}, and it {games.get(game_id)}"
    for view, rounds in journal.tournaments:
        met = Counter(frozenset(table.players) for one in rounds for table in one.tables)
        if view.format == "round_robin" and max(met.values()) > 1:
            yield f"{view.id}: two met twice in a round robin"
        for one in rounds if view.format != "arena" else ():
            paired = [*one.byes, *(player for table in one.tables for player in table.players)]
            if len(paired) != len(set(paired)):
                yield f"{view.id}: someone was paired twice in round {one.number}"


def standings_follow_from_the_games(journal):
    for view, rounds in journal.tournaments:
        points = Counter(player for one in rounds for player in one.byes)
        for game, events in journal.games.values():
            if game.tournament == view.id:
                points.update(_points_in(game, events))
        for row in view.standings:
            if abs(row.points - points[row.player]) > 1e-9:
                yield f"{view.id}: {row.name} has {row.points}, and earned {points[row.player]}"


ALL = [each_table_had_exactly_one_game, standings_follow_from_the_games]


def _points_in(game, events):
    points, share = Counter(), 1 / (len(game.seats) - 1)
    for one, other in combinations(game.seats, 2):
        for own, theirs in ((one, other), (other, one)):
            points[own.player] += share * (
                (own.place < theirs.place) + (own.place == theirs.place) / 2
            )
    moved = {event.seat for event in events if getattr(event, "by", None) == "player"}
    for number, seat in enumerate(game.seats):
        if number not in moved and seat.state != "playing":
            points[seat.player] = 0  # they did not show
    return points
