"""Offering a draw, and turning one down. `core.step` ends the game when one is accepted."""

from dataclasses import replace

from hedgerun.core.events import Draw, Event
from hedgerun.core.game import DrawOffers, Game
from hedgerun.core.refusal import RuleError

PLIES_BETWEEN_OFFERS = 10


def check_can_be_drawn(game: Game) -> None:
    if not len(game.setup.players) == len(game.seats) == 2:
        detail = "A draw can be agreed only in a game of two people, each on their own device."
        raise RuleError("not_allowed", detail)


def offer(game: Game, seat: int, now_ms: int) -> tuple[Game, list[Event]]:
    if game.draw_offered_by == seat:
        return game, []
    last_ply = game.draw_offers.plies[seat] if game.draw_offers else None
    if last_ply is not None and (wait := last_ply + PLIES_BETWEEN_OFFERS - game.position.ply) > 0:
        moves = "1 more move" if wait == 1 else f"{wait} more moves"
        detail = f"You can offer a draw again after {moves} by either player."
        raise RuleError("draw_too_soon", detail, values={"moves": wait})
    return _taken(game, Draw(seat, "offered", now_ms))


def turn_down(game: Game, seat: int, now_ms: int) -> tuple[Game, list[Event]]:
    if (offerer := game.draw_offered_by) is None:
        return game, []
    return _taken(game, Draw(seat, "withdrawn" if seat == offerer else "declined", now_ms))


def offers_after(game: Game, event: Draw) -> DrawOffers:
    plies = list(game.draw_offers.plies if game.draw_offers else (None, None))
    if event.action != "offered":
        return DrawOffers(None, tuple(plies))
    plies[event.seat] = game.position.ply
    return DrawOffers(event.seat, tuple(plies))


def _taken(game: Game, event: Draw) -> tuple[Game, list[Event]]:
    return replace(game, draw_offers=offers_after(game, event), seq=game.seq + 1), [event]
