"""Recording results: the games, their seats, the ratings and the tallies, in one transaction."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import get_args

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from hedgerun.core import ladder
from hedgerun.core.game import Game
from hedgerun.core.ratings import Rating, RatingChange, after_a_duel
from hedgerun.core.results import Outcome, outcome
from hedgerun.storage.database import engines
from hedgerun.storage.database.database import Row
from hedgerun.storage.database.games import games_in, with_seats
from hedgerun.storage.database.lists import is_among_ids
from hedgerun.storage.database.ratings import RatingKey, read_ratings, save_ratings
from hedgerun.storage.database.tables import archive, games, players, seats, tallies
from hedgerun.storage.formats.finished import Cursor, FinishedGame
from hedgerun.storage.formats.games import pack_setup, pack_state

Counting = Callable[[Game, int], Outcome | None]

_LAST_NUMBER = select(archive.c.last_game).with_for_update()
_KNOWN = with_seats(select(games.c.number).where(is_among_ids(games.c.id)))
# Locked, so that an erasure or a forced rename comes wholly before these games or after them.
_PEOPLE = (
    select(players.c.id, players.c.forced_name, players.c.forced_until_ms)
    .where(is_among_ids(players.c.id))
    .with_for_update(read=True)
)


async def save_results(
    connection: AsyncConnection,
    finished: Sequence[FinishedGame],
    *,
    changes_ratings: bool = True,
    outcome: Counting = outcome,
) -> list[FinishedGame]:
    """Record those that are new, in the order that they ended. Returns all, as SQL has them."""
    last = (await connection.execute(_LAST_NUMBER)).scalar_one()
    new = {one.game.setup.id: one for one in finished}
    known = list(games_in((await connection.execute(_KNOWN, {"ids": list(new)})).all()))
    for one in known:
        del new[one.game.setup.id]
    if not new:
        return known
    saved = sorted(new.values(), key=lambda one: Cursor.at(one.game))
    ids = list({player for one in saved for player in one.game.setup.players_and_host})
    people = {row.id: row for row in await connection.execute(_PEOPLE, {"ids": ids})}
    if changes_ratings and any(one.game.rated for one in saved):
        saved = await _rate(connection, saved, people)
    saved = [_under_present_names(one, people) for one in saved]
    numbered = list(enumerate(saved, last + 1))
    await connection.execute(update(archive).values(last_game=last + len(saved)))
    await engines.insert_rows(connection, games, [_game_row(*one) for one in numbered])
    seat_rows = [row for one in numbered for row in _seat_rows(*one)]
    await engines.insert_rows(connection, seats, seat_rows)
    await _add_to_tallies(connection, saved, outcome)
    return known + saved


async def _rate(
    connection: AsyncConnection, in_order: list[FinishedGame], people: Mapping[str, Row]
) -> list[FinishedGame]:
    """Update the ratings, and return the games with what each has changed."""
    rated = {player for one in in_order if one.game.rated for player in one.game.setup.players}
    ratings, changed = await read_ratings(connection, rated), set[RatingKey]()

    def count(finished: FinishedGame) -> FinishedGame:
        game, setup = finished.game, finished.game.setup
        speed = setup.terms.speed
        assert game.result is not None
        assert speed is not None
        ids = [ladder.id_of(one.bot) if one.bot else one.player for one in setup.entrants]
        keys = [RatingKey(player or "", setup.variant.id, speed) for player in ids]
        fixed = {
            seat: ladder.ratings_of(entrant.bot, game.turn_started_ms)[setup.variant.id]
            for seat, entrant in enumerate(setup.entrants)
            if entrant.bot
        }
        before = [fixed.get(seat) or ratings.get(key, Rating()) for seat, key in enumerate(keys)]
        after = after_a_duel(before, ids, game.result.winner, game.turn_started_ms)
        after = [fixed.get(seat, rating) for seat, rating in enumerate(after)]
        for key, rating in zip(keys, after, strict=True):
            if key.player in people:
                ratings[key] = rating
                changed.add(key)
        changes = (RatingChange(a.rating, b.rating) for a, b in zip(before, after, strict=True))
        return finished._replace(rating_changes=tuple(changes))

    counted = [count(one) if one.game.rated else one for one in in_order]
    await save_ratings(connection, {key: ratings[key] for key in changed})
    return counted


def _under_present_names(finished: FinishedGame, people: Mapping[str, Row]) -> FinishedGame:
    """An erasure or a forced rename may not have reached the game in Redis."""
    setup = finished.game.setup
    for player in setup.players_and_host:
        if player not in people:
            setup = setup.without({player})
        elif setup.started_ms < people[player].forced_until_ms:
            setup = setup.renamed(player, people[player].forced_name)
    if setup is finished.game.setup:
        return finished
    return finished._replace(game=replace(finished.game, setup=setup))


async def _add_to_tallies(
    connection: AsyncConnection, finished: list[FinishedGame], outcome: Counting
) -> None:
    counts: dict[tuple[str, str, bool], Counter[Outcome]] = defaultdict(Counter)
    for game, *_ in finished:
        setup = game.setup
        for seat, entrant in enumerate(setup.entrants):
            if entrant.player and (counted := outcome(game, seat)):
                counts[entrant.player, setup.variant.id, setup.terms.public][counted] += 1
    if not counts:
        return
    names = get_args(Outcome)

    def add_up(adding: engines.Insert) -> engines.Insert:
        return adding.on_conflict_do_update(
            index_elements=list(tallies.primary_key),
            set_={name: tallies.c[name] + adding.excluded[name] for name in names},
        )

    rows = [
        {"player": player, "variant": variant, "public": public} | {one: own[one] for one in names}
        for (player, variant, public), own in counts.items()
    ]
    await engines.insert_rows(connection, tallies, rows, add_up)


def _game_row(number: int, finished: FinishedGame) -> dict[str, object]:
    game, setup = finished.game, finished.game.setup
    nameless = tuple(replace(entrant, name="", player=None) for entrant in setup.entrants)
    return {
        "number": number,
        "id": setup.id,
        "variant": setup.variant.id,
        "mode": setup.terms.mode,
        "public": setup.terms.public,
        "rated_speed": setup.terms.speed if finished.rating_changes else None,
        "host": setup.host,
        "ended_ms": game.turn_started_ms,
        "setup": pack_setup(replace(setup, entrants=nameless, host=None)),
        "state": pack_state(game),
        "log": finished.log,
    }


def _seat_rows(number: int, finished: FinishedGame) -> Iterator[dict[str, object]]:
    for seat, entrant in enumerate(finished.game.setup.entrants):
        change = finished.rating_changes[seat] if finished.rating_changes else None
        yield {
            "game": number,
            "seat": seat,
            "name": entrant.name,
            "player": entrant.player,
            "ended_ms": finished.game.turn_started_ms,
            "rating_before": change and change.before,
            "rating_after": change and change.after,
        }
