"""The one table through which every stored value is read.

A value starts with its format version. To change a format, add one function to its kind's list
below, and add a dump to tests/stored. The function takes the fields of the version before, and
returns those of the new one. Values are upgraded as they are read, and written in the last format.
"""

from collections.abc import Callable
from typing import Any

from hedgerun.runtime.errors import UnreadableError

# The first function of a list turns format 1 into 2, the second 2 into 3, and so on.
UPGRADES: dict[str, list[Callable[[Any], Any]]] = {
    # The parts of a game, in games/encoding.py. Their fields are a list.
    "Setup": [],
    "State": [],
    "Position": [],
    "Event": [],
    # The classes of formats/. Their fields are a dict.
    "Guest": [],
    "Rating": [],
    "Ticket": [],
    "Room": [],
    "Seating": [],
    "Handoff": [],
    "Notice": [],
    "BotJob": [],
    "BotAnswer": [],
    "Finished": [],
    "Counted": [],
    "Filed": [],
    "PlayerChanged": [],
    "Erasure": [],
    "Dismissal": [],
    "SignOut": [],
    "Sanction": [],
    "Receipt": [],
    "Announcement": [],
    "HintJob": [],
    "PlyJob": [],
    "AnalysedGame": [],
    "KeptOpinion": [],
}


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
