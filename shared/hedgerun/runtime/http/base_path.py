"""Answering under the public URL's path too, so that a proxy may remove that path or keep it."""

from collections.abc import Collection, Iterator
from typing import Any

from aiohttp import web
from yarl import URL

_WAS_REMOVED = web.RequestKey("the base path was removed", bool)


class BasePath(web.AbstractResource):
    """`path` and what follows it is routed as what follows, unless that is a `private` route.

    A sub-application would move the routes under the path. This leaves them at the root as well.
    """

    def __init__(self, router: web.UrlDispatcher, path: str, private: Collection[str]) -> None:
        super().__init__()
        self._router, self._url, self._private = router, URL(path), private

    @property
    def canonical(self) -> str:
        return self._url.path_safe

    async def resolve(
        self, request: web.Request
    ) -> tuple[web.UrlMappingMatchInfo | None, set[str]]:
        rest = URL.build(
            path="/" + "/".join(request.rel_url.raw_parts[len(self._url.parts) :]), encoded=True
        )
        if _WAS_REMOVED in request or rest.path in self._private:
            return None, set()
        inner = request.clone(rel_url=rest)
        inner[_WAS_REMOVED] = True
        match = await self._router.resolve(inner)
        if match.http_exception:
            return None, getattr(match.http_exception, "allowed_methods", set())
        return match, set()

    # aiohttp asks for the rest of every resource. This one has no routes of its own.

    def url_for(self, **_: str) -> URL:
        return self._url

    def add_prefix(self, prefix: str) -> None:
        self._url = URL(prefix + self._url.raw_path)

    def get_info(self) -> Any:
        return {"prefix": self.canonical}

    def raw_match(self, path: str) -> bool:
        return False

    def __len__(self) -> int:
        return 0

    def __iter__(self) -> Iterator[web.AbstractRoute]:
        return iter(())
