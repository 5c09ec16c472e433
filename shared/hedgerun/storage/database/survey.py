"""A pass over all of Redis, for what no stream entry names.

That is what was stored before there was an archive, and what a restored backup has brought back.
"""

import asyncio
from collections import Counter

import structlog

from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.store import Store
from hedgerun.storage.database.copier import Copier
from hedgerun.storage.formats.ratings import RatingKey
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.reader import read_game

_AT_ONCE = 50  # a few milliseconds of work, for this may share its loop with the games

log = structlog.get_logger()


async def copy_everything(store: Store, copier: Copier) -> Counter[str]:
    """Returns how many it found of each kind. It can be interrupted anywhere."""
    found: Counter[str] = Counter()
    unfinished: list[str] = []

    async def copy(name: str) -> None:
        try:
            if match := keys.GUEST.fullmatch(name):
                await copier.copy_player(match["player"])
                found["players"] += 1
            elif match := keys.RATING.fullmatch(name):
                await copier.copy_rating(RatingKey(**match.groupdict()))
                found["ratings"] += 1
            elif (match := keys.GAME.fullmatch(name)) and await _is_final(store, match["game"]):
                await copier.copy_game(match["game"])
                found["games"] += 1
            elif match:
                unfinished.append(match["game"])
        except UnreadableError as fault:
            log.error("a stored value cannot be archived", key=name, cause=str(fault))

    async for names in store.scan("hr:*", _AT_ONCE):
        await asyncio.gather(*map(copy, names))
        if unfinished:
            await copier.drop_reopened(unfinished)
            unfinished.clear()
    return found


async def _is_final(store: Store, game_id: str) -> bool:
    """Over, and if it is rated, counted. The others get their stream entry in time."""
    if (stored := await read_game(store, game_id)) is None or not stored.game.result:
        return False
    mark = keys.rated(stored.game.setup.variant.id, game_id)
    return not stored.game.rated or bool(await store.call("EXISTS", mark))
