"""A game as a record, with the tags that the server gives it."""

from collections.abc import Mapping
from datetime import UTC, datetime

from hedgerun.core.game import Game
from hedgerun.core.position import Position
from hedgerun.core.record import write_record


def record_text(game: Game, moves: list[str], first_tags: Mapping[str, str] = {}) -> str:
    setup, result = game.setup, game.result
    colours = setup.variant.colours
    started = datetime.fromtimestamp(setup.started_ms / 1000, UTC)
    tags = {**first_tags, "Mode": setup.terms.mode, "Date": f"{started:%Y.%m.%d}"}
    for colour, entrant in zip(colours, setup.entrants, strict=True):
        tags[colour.title()] = entrant.name
        if entrant.bot:
            tags[f"{colour.title()}Computer"] = entrant.bot
    if result is None:
        tags["Result"] = "*"
    else:
        tags["Result"] = "no winner" if result.winner is None else f"{colours[result.winner]} wins"
        tags["Reason"] = result.reason
    if setup.start_ply:
        tags["StartPly"] = str(setup.start_ply)
    if setup.takebacks:
        tags["Takebacks"] = str(setup.takebacks)
    if game.had_a_hint:
        tags["Hints"] = "yes"
    return write_record(Position.start(setup.variant.id, setup.starter), moves, tags)
