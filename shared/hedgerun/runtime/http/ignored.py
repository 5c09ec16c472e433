"""The header that names a request's unknown fields, so that a typo can be found."""

from collections.abc import Iterable
from urllib.parse import quote

from aiohttp import web
from pydantic import BaseModel

HEADER = "Hedgerun-Ignored"
# Enough to find a typo, and short enough for any proxy's limit on a header.
_MOST_NAMES, _NAME_CHARACTERS = 10, 60
_IGNORED = web.RequestKey("ignored fields", list[str])


def note_ignored(request: web.Request, given: Iterable[str], model: type[BaseModel] | None) -> None:
    """A model that forbids unknown fields ignores none."""
    if model and model.model_config.get("extra") == "forbid":
        return
    known = model.model_fields if model else {}
    if unknown := [name for name in given if name not in known]:
        request[_IGNORED] = [*request.get(_IGNORED, ()), *unknown][:_MOST_NAMES]


async def name_ignored(request: web.Request, response: web.StreamResponse) -> None:
    if names := request.get(_IGNORED):
        encoded = (quote(name, safe="", errors="replace")[:_NAME_CHARACTERS] for name in names)
        response.headers[HEADER] = ", ".join(dict.fromkeys(encoded))
