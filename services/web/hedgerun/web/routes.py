"""Serves the page and its files."""

import re

from aiohttp import hdrs, web

from hedgerun.web.assets import Asset, load_site

# The addresses of the screens in static/js/main.js.
_PAGES = (
    "/",
    "/r/{code}",
    "/g/{game}",
    "/review",
    "/review/{game}",
    "/me",
    "/p/{player}",
    "/leaderboard",
    "/link",
)

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types lit-html",
)
_PAGE_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "; ".join(_POLICY),
    "Referrer-Policy": "no-referrer",  # an address is all that it takes to watch a game
}
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?![.0-9]*[1-9]))", re.IGNORECASE)


def add_routes(app: web.Application, base_path: str = "", public_url: str | None = None) -> None:
    """Serve the web client from `app`, which browsers find under `base_path`."""
    site = load_site(base_path, public_url)

    async def page(request: web.Request) -> web.Response:
        return _respond(request, site.page, _PAGE_HEADERS)

    async def file(request: web.Request) -> web.Response:
        asset = site.files.get(request.match_info["name"])
        if asset is None:
            raise web.HTTPNotFound
        # During an upgrade, a page from another node asks for another version. It gets this
        # one's file, which no cache may keep under that address.
        current = request.match_info["version"] == site.version
        caching = "max-age=31536000, immutable" if current else "no-cache"
        return _respond(request, asset, {"Cache-Control": caching})

    app.add_routes([web.get(path, page) for path in _PAGES])
    app.add_routes([web.get("/static/{version}/{name:.+}", file)])


def _respond(request: web.Request, asset: Asset, headers: dict[str, str]) -> web.Response:
    headers = headers | {"ETag": f'W/"{asset.digest}"', "Vary": "Accept-Encoding"}
    if any(tag.value == asset.digest for tag in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    headers |= {"Content-Type": asset.content_type, "X-Content-Type-Options": "nosniff"}
    if _ACCEPTS_GZIP.search(request.headers.get(hdrs.ACCEPT_ENCODING, "")):
        return web.Response(body=asset.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=asset.body, headers=headers)
