"""A game as clients see it."""

from datetime import UTC, datetime

from hedgerun.core import clocks
from hedgerun.core.game import Game
from hedgerun.core.position import Position
from hedgerun.core.record import write_record
from hedgerun.core.variants import Variant
from hedgerun.protocol.codecs import Fields
from hedgerun.protocol.messages import Clock
from hedgerun.protocol.views import (
    GameSummary,
    GameView,
    RatingView,
    ResultView,
    SeatSummary,
    SeatView,
    VariantSeat,
    VariantView,
)
from hedgerun.settings import Settings
from hedgerun.storage.formats import Rating


def game_view(game: Game, moves: list[str], connected: int, now_ms: int) -> GameView:
    """`connected` has a bit for each seat."""
    setup, position = game.setup, game.position
    pawns, distances = position.pawns, position.distances()
    banks_ms = clocks.banks_left_ms(game, now_ms)
    return GameView(
        id=setup.id,
        variant=setup.variant.id,
        mode=setup.mode,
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
                connected=summary.player is None or bool(connected >> index & 1),
                state=game.seats[index].state,
                timeouts=game.seats[index].timeouts,
                pawn=pawns[index],
                walls_left=position.walls_left[index],
                distance=distances[index],
                bank_ms=banks_ms[index] if banks_ms else None,
            )
            for index, summary in enumerate(_seat_summaries(game))
        ],
    )


def clock_message(game: Game, now_ms: int) -> Clock:
    return Clock(
        game=game.setup.id,
        turn=game.turn,
        turn_ms=clocks.turn_left_ms(game, now_ms),
        banks_ms=clocks.banks_left_ms(game, now_ms),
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


def game_summary(game: Game) -> GameSummary:
    assert game.result is not None
    return GameSummary(
        id=game.setup.id,
        variant=game.setup.variant.id,
        mode=game.setup.mode,
        rated=game.rated,
        ply=game.position.ply,
        result=ResultView.of(game.result),
        ended_at=f"{_utc(game.turn_started_ms):%Y-%m-%dT%H:%M:%SZ}",
        seats=_seat_summaries(game),
    )


def record_text(game: Game, moves: list[str]) -> str:
    setup, result = game.setup, game.result
    colours = setup.variant.colours
    tags = {"Mode": setup.mode, "Date": f"{_utc(setup.started_ms):%Y.%m.%d}"}
    for colour, entrant in zip(colours, setup.entrants, strict=True):
        tags[colour.title()] = entrant.name
        if entrant.bot:
            tags[f"{colour.title()}Computer"] = entrant.bot
    if result is None:
        tags["Result"] = "*"
    else:
        tags["Result"] = "no winner" if result.winner is None else f"{colours[result.winner]} wins"
        tags["Reason"] = result.reason
    return write_record(Position.start(setup.variant.id, setup.starter), moves, tags)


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


def rating_view(rating: Rating) -> RatingView:
    return RatingView(
        rating=round(rating.rating, 2), deviation=round(rating.deviation, 2), games=rating.games
    )


def _seat_summaries(game: Game) -> list[SeatSummary]:
    seats = zip(game.setup.variant.colours, game.setup.entrants, game.seats, strict=True)
    return [
        SeatSummary(colour=colour, name=entrant.name, player=entrant.player, bot=seat.bot)
        for colour, entrant, seat in seats
    ]


def _utc(time_ms: int) -> datetime:
    return datetime.fromtimestamp(time_ms / 1000, UTC)
