"""Finding the player whom an operator has named."""

from hedgerun.cli.admin.printing import as_text
from hedgerun.client import AdminClient
from hedgerun.core.refusal import quoted
from hedgerun.protocol.admin import AdminPlayer, PlayerPage
from hedgerun.protocol.names import folded
from hedgerun.runtime.errors import StartupError
from hedgerun.storage.ids import is_player_id

_LISTED_AT_MOST = 20
_PAGE = 1_000


async def player_id(admin: AdminClient, typed: str) -> str:
    """An id, the address of a profile, or a whole name that only one player has."""
    last_part = typed.partition("#")[0].partition("?")[0].strip().rstrip("/").rpartition("/")[2]
    if is_player_id(last_part.lower()):
        return last_part.lower()
    similar = await _players_with(admin, name := " ".join(typed.split()))
    same = [one for one in similar if folded(one.name) == folded(name)]
    if len(same) == 1:
        return same[0].id
    if not similar:
        raise StartupError(f"No player has the id or the name {quoted(name)}.")
    problem = f"{len(same)} players have" if same else "No player has exactly"
    candidates = as_text(PlayerPage(players=(same or similar)[:_LISTED_AT_MOST], next=None))
    raise StartupError(f"{problem} the name {quoted(name)}. Give one's id:\n{candidates}")


async def _players_with(admin: AdminClient, part: str) -> list[AdminPlayer]:
    page = await admin.players(part, limit=_PAGE)
    found = list(page.players)
    while page.next:
        page = await admin.players(part, after=page.next, limit=_PAGE)
        found += page.players
    return found
