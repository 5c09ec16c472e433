"""The one table through which every stored value is read.

A value starts with its format version. To change a format, add one function to its kind's list
below, and add a dump to tests/stored. The function takes the fields of the version before, and
returns those of the new one. Values are upgraded as they are read, and written in the last format.
"""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

from hedgerun.core.game import Game
from hedgerun.core.results import Outcome
from hedgerun.core.terms import speed_of
from hedgerun.runtime.errors import UnreadableError

Fields = dict[str, Any]


def _setup_with_terms(fields: list[Any]) -> list[Any]:
    """Format 1 had only a mode, from which the terms followed. Its last fields came later."""
    game_id, variant, mode, starter, entrants, timing, started_ms, *later = fields
    level, listed, start_ply, takebacks = later + ["normal", False, 0, 0][len(later) :]
    is_quick, (turn_ms, bank_ms, *_) = mode == "quick", timing
    computers = [entrant[2] for entrant in entrants]
    is_alone = mode == "device" or computers.count(None) == 1
    speed = "standard" if is_quick else speed_of(turn_ms, bank_ms)
    rated, hints = is_quick and computers == [None, None], is_alone or turn_ms is None
    terms = mode, speed, rated, is_quick or listed, hints, is_quick
    rest = started_ms, level, listed, start_ply, takebacks
    return [game_id, variant, terms, starter, entrants, timing, *rest]


def _seating_with_terms(fields: Fields) -> Fields:
    mode, computers = fields.pop("mode"), [entrant["bot"] for entrant in fields["entrants"]]
    return fields | {"origin": mode, "rated": mode == "quick" and computers == [None, None]}


def _receipt_for_anything(fields: Fields) -> Fields:
    return {"made": fields.pop("game"), **fields}


def _guest_with_devices(fields: Fields) -> Fields:
    """The first release knew one token, and no devices."""
    if (token_hash := fields.pop("token_hash", None)) and not fields.get("devices"):
        fields["devices"] = [{"id": sha256(token_hash).hexdigest()[:16], "token_hash": token_hash}]
    return fields


# The first function of a list turns format 1 into 2, the second 2 into 3, and so on.
UPGRADES: dict[str, list[Callable[[Any], Any]]] = {
    # The parts of a game, in formats/games.py. Their fields are a list.
    "Setup": [_setup_with_terms],
    "State": [],
    "Position": [],
    "Event": [],
    "RatingChanges": [],
    # The classes of formats/. Their fields are a dict.
    "CachedPlayer": [],
    "Ticket": [],
    "Room": [],
    "Challenge": [],
    "LobbyNews": [],
    "PhraseNews": [],
    "Seating": [_seating_with_terms],
    "Handoff": [],
    "Notice": [],
    "BotJob": [],
    "BotAnswer": [],
    "Finished": [],
    "Replaced": [],
    "DailyTurn": [],
    "Challenged": [],
    "Receipt": [_receipt_for_anything],
    "LadderPlaces": [],
    "HintJob": [],
    "PlyJob": [],
    "MissedWinsJob": [],
    "AnalysedGame": [],
    "KeptOpinion": [],
    # What only earlier releases kept in Redis, in importer/formats.py.
    "Guest": [_guest_with_devices],
    "Rating": [],
    "Counted": [],
    "Announcement": [],
}


def earlier_outcome(game: Game, seat: int) -> Outcome | None:
    """How a game counted on a profile up to release bb4d45a. Such a game goes on counting so."""
    assert game.result is not None
    if game.setup.terms.origin == "device":
        return None
    if game.result.winner is None:
        return "no_winner"
    return "won" if game.result.winner == seat and game.seats[seat].state != "left" else "lost"


def last_format(kind: str) -> int:
    return 1 + len(UPGRADES[kind])


def upgraded(kind: str, version: object, fields: Any) -> Any:
    """The fields of a value of some format, as the last format has them."""
    last = last_format(kind)
    if type(version) is not int or not 1 <= version <= last:
        raise UnreadableError(f"format {version!r:.20}, where this release reads up to {last}")
    for upgrade in UPGRADES[kind][version - 1 :]:
        fields = upgrade(fields)
    return fields
