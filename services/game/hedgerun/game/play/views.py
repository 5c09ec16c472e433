"""A game as clients see it."""

from collections.abc import Sequence
from itertools import zip_longest

from hedgerun.core import clocks
from hedgerun.core.engine_help import restriction
from hedgerun.core.game import Game
from hedgerun.core.ratings import RatingChange
from hedgerun.core.results import places
from hedgerun.core.step import on_leaving
from hedgerun.core.variants import Variant
from hedgerun.protocol.clock_choice import in_seconds
from hedgerun.protocol.codecs import Fields
from hedgerun.protocol.games import (
    GameSummary,
    GameView,
    ListedGame,
    LiveGame,
    ResultView,
    SeatSummary,
    SeatView,
)
from hedgerun.protocol.messages import Clock
from hedgerun.protocol.players import RatingChangeView
from hedgerun.protocol.positions import VariantSeat, VariantView
from hedgerun.protocol.timestamps import timestamp
from hedgerun.settings import Settings
from hedgerun.storage.formats.finished import FinishedGame
from hedgerun.storage.ids import successor_id

# Two nodes' readings of the store's time differ by a few milliseconds, which is no wait.
_SHORTEST_WAIT_MS = 250


def game_view(
    game: Game,
    moves: list[str],
    connected: int,
    now_ms: int,
    rating_changes: Sequence[RatingChange] = (),
) -> GameView:
    """`connected` has a bit for each seat."""
    setup, position = game.setup, game.position
    pawns, distances = position.pawns, position.distances()
    banks_ms = clocks.banks_left_ms(game, now_ms)
    return GameView(
        id=setup.id,
        variant=setup.variant.id,
        mode=setup.terms.mode,
        rated=game.rated,
        status="over" if game.result else "playing",
        seq=game.seq,
        ply=position.ply,
        starter=setup.starter,
        turn=game.turn,
        turn_ms=clocks.turn_left_ms(game, now_ms),
        moves=moves,
        walls=position.walls,
        legal=[] if game.result else position.legal_moves(),
        result=ResultView.of(game.result) if game.result else None,
        seats=[
            SeatView(
                **dict(summary),
                connected=bool(setup.entrants[index].bot or connected >> index & 1),
                state=game.seats[index].state,
                timeouts=game.seats[index].timeouts,
                pawn=pawns[index],
                walls_left=position.walls_left[index],
                distance=distances[index],
                bank_ms=banks_ms[index] if banks_ms else None,
                on_leaving=on_leaving(game, summary.player) if summary.player else None,
            )
            for index, summary in enumerate(_seat_summaries(game, rating_changes))
        ],
        turn_seconds=in_seconds(setup.timing.turn_ms),
        bank_seconds=in_seconds(setup.timing.bank_ms),
        increment_seconds=in_seconds(setup.timing.increment_ms),
        resumes_in_ms=_wait_ms(game, now_ms),
        draw_offered_by=game.draw_offered_by,
        listed=setup.listed,
        host=setup.host,
        speed=setup.terms.speed,
        public=setup.terms.public,
        tournament=setup.terms.tournament,
        hints=setup.terms.hints,
        started_at=timestamp(setup.started_ms),
        ended_at=timestamp(game.turn_started_ms) if game.result else None,
        start_ply=setup.start_ply,
        takebacks=setup.takebacks,
        had_a_hint=game.had_a_hint,
        replaced_by=successor_id(game) if game.is_replaced else None,
    )


def live_game(game: Game, player: str, now_ms: int) -> LiveGame:
    seat = game.setup.seats_of(player)[0]
    return LiveGame(
        id=game.setup.id,
        variant=game.setup.variant.id,
        mode=game.setup.terms.mode,
        ply=game.position.ply,
        seat=seat,
        state=game.seats[seat].state,
        turn=game.turn,
        is_your_turn=game.player_to_move == player,
        turn_ms=clocks.turn_left_ms(game, now_ms),
        seats=_seat_summaries(game, ()),
        speed=game.setup.terms.speed,
        tournament=game.setup.terms.tournament,
        bars_help=restriction(game, player),
    )


def listed_game(game: Game) -> ListedGame:
    return ListedGame(
        id=game.setup.id,
        variant=game.setup.variant.id,
        mode=game.setup.terms.mode,
        rated=game.rated,
        started_at=timestamp(game.setup.started_ms),
        ply=game.position.ply,
        turn=game.turn,
        pawns=game.position.pawns,
        walls=game.position.walls,
        seats=_seat_summaries(game, ()),
    )


def clock_message(game: Game, now_ms: int) -> Clock:
    return Clock(
        game=game.setup.id,
        turn=game.turn,
        turn_ms=clocks.turn_left_ms(game, now_ms),
        banks_ms=clocks.banks_left_ms(game, now_ms),
        resumes_in_ms=_wait_ms(game, now_ms),
    )


def prompt_message(game: Game) -> Fields:
    """A `Prompt`. The model would take longer to check the moves than the core to list them."""
    position = game.position
    legal, refused = position.options()
    return {
        "type": "prompt",
        "game": game.setup.id,
        "ply": position.ply,
        "seat": game.turn,
        "legal": legal,
        "refused": refused,
        "distances": position.distances(),
    }


def game_summary(finished: FinishedGame) -> GameSummary:
    game = finished.game
    assert game.result is not None
    return GameSummary(
        id=game.setup.id,
        variant=game.setup.variant.id,
        mode=game.setup.terms.mode,
        rated=game.rated,
        ply=game.position.ply,
        result=ResultView.of(game.result),
        started_at=timestamp(game.setup.started_ms),
        ended_at=timestamp(game.turn_started_ms),
        seats=_seat_summaries(game, finished.rating_changes),
        start_ply=game.setup.start_ply,
        takebacks=game.setup.takebacks,
        had_a_hint=game.had_a_hint,
        speed=game.setup.terms.speed,
        public=game.setup.terms.public,
        tournament=game.setup.terms.tournament,
    )


def variant_view(variant: Variant, settings: Settings) -> VariantView:
    board = variant.board
    seats = zip(variant.colours, variant.starts, variant.goals, strict=True)
    return VariantView(
        id=variant.id,
        size=board.size,
        players=variant.players,
        walls=variant.walls,
        goal=variant.goal,
        turn_ms=settings.turn_ms(variant),
        bank_ms=settings.bank_ms(variant),
        seats=[
            VariantSeat(colour=colour, start=board.names[start], goal=board.named(goal))
            for colour, start, goal in seats
        ],
    )


def _wait_ms(game: Game, now_ms: int) -> int | None:
    """How long the clocks stand still: after an outage, or for a seat to be reclaimed."""
    wait_ms = game.turn_started_ms - now_ms
    return wait_ms if wait_ms >= _SHORTEST_WAIT_MS and not game.result else None


def _seat_summaries(game: Game, rating_changes: Sequence[RatingChange]) -> list[SeatSummary]:
    ratings = [
        RatingChangeView(before=round(before, 2), after=round(after, 2))
        for before, after in rating_changes
    ]
    colours, placed = game.setup.variant.colours, places(game) if game.result else []
    seats = zip_longest(colours, game.setup.entrants, game.seats, ratings, placed)
    return [
        SeatSummary(
            colour=colour,
            name=entrant.name,
            player=entrant.player,
            program=entrant.program,
            bot=seat.bot,
            rating=rating,
            place=place,
        )
        for colour, entrant, seat, rating, place in seats
    ]
