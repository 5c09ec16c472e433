"""The database's promises, checked against a journal. Each check yields what it finds broken."""

from collections import Counter, defaultdict

from hedgerun.client import Moved
from hedgerun.core.ratings import Rating
from tests.chaos.archive import MOVES_IN_AN_OUTAGE

_SHORTEST_WAIT_SECONDS = 0.5  # no call to a frozen database gives up sooner
_ROUNDING = 0.011  # players are shown two decimals


def no_move_waited_for_sql(journal):
    for outage in journal.database_outages:
        if outage.moves < MOVES_IN_AN_OUTAGE or not outage.games_ended:
            yield f"play stood still without the database: {outage}"
        if outage.median_seconds >= _SHORTEST_WAIT_SECONDS:
            yield f"moves waited for the database: {outage}"


def every_finished_game_is_archived_once(journal):
    rows = Counter(game_id for game_id, _ in journal.archived_games)
    for game_id in journal.finished | journal.games.keys():
        if rows[game_id] != 1:
            yield f"{game_id} is in SQL {rows[game_id]} times"


def archived_games_have_the_moves_that_were_seen(journal):
    seen = set(journal.acknowledged)
    for game_id, _, told in journal.watches:
        seen |= {(game_id, one.ply, one.move) for one in told if isinstance(one, Moved)}
    archived = dict(journal.archived_games)
    for game_id, ply, move in seen:
        if game_id in archived and (kept := archived[game_id][ply : ply + 1]) != [move]:
            yield f"{game_id}: {move} was seen at ply {ply}, and SQL has {kept}"


def tallies_count_each_game_once(journal):
    played = Counter(
        (game.variant, seat.player, _outcome(game, number))
        for game, _ in journal.games.values()
        for number, seat in enumerate(game.seats)
        if seat.player and game.result and game.mode != "device"
    )
    for what in played | journal.tallies:
        if played[what] != journal.tallies[what]:
            yield f"{what} happened {played[what]} times, and SQL counts {journal.tallies[what]}"


def ratings_agree_with_the_recorded_games(journal):
    """Each game starts from the rating that an earlier one left, and the last leaves today's."""
    changes = defaultdict(list)
    for game, _ in journal.games.values():
        for seat in game.seats if game.rated else ():
            if seat.rating is None:
                yield f"{game.id} is rated, and shows no change"
            else:
                changes[game.variant, seat.player].append(seat.rating)
    for who in changes.keys() | journal.archived_ratings.keys():
        games, rating = journal.archived_ratings.get(who, (0, Rating().rating))
        left = sorted([Rating().rating, *(change.after for change in changes[who])])
        taken = sorted([rating, *(change.before for change in changes[who])])
        if games != len(changes[who]):
            yield f"{who} has a rating of {games} games, and {len(changes[who])} are recorded"
        if any(abs(one - other) > _ROUNDING for one, other in zip(left, taken, strict=True)):
            yield f"{who} has {rating}, which does not follow from {changes[who]}"


ALL = [
    no_move_waited_for_sql,
    every_finished_game_is_archived_once,
    archived_games_have_the_moves_that_were_seen,
    tallies_count_each_game_once,
    ratings_agree_with_the_recorded_games,
]


def _outcome(game, seat):
    own = game.seats[seat]
    is_alone = sum(not one.bot or one.state != "playing" for one in game.seats) == 1
    if own.bot and not (is_alone and own.state == "left"):
        return "lost"  # a computer had their seat at the end
    if game.result.winner is None:
        return "no winner"
    return "won" if game.result.winner == seat else "lost"
