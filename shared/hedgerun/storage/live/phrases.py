"""The channel on which game nodes pass on what players say. Nothing of it is stored."""

from collections.abc import Callable
from contextlib import suppress

from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.redis.store import Store
from hedgerun.runtime.redis.subscription import listen
from hedgerun.storage.formats.stream_entries import PhraseNews
from hedgerun.storage.live import keys


class PhraseChannel:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def publish(self, news: PhraseNews) -> None:
        await self._store.call("SPUBLISH", keys.PHRASES, news.pack())

    async def hear(self, on_news: Callable[[PhraseNews], None]) -> None:
        def hear(message: bytes) -> None:
            with suppress(UnreadableError):
                on_news(PhraseNews.unpack(message))

        await listen(self._store, keys.PHRASES, hear, lambda: None)
