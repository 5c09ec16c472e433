"""Serves the page and its files."""

import re

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from hedgerun.settings import Settings
from hedgerun.web.assets import Asset, load_site
from hedgerun.web.installing import manifest, service_worker

# The addresses of the screens in static/js/main.js.
_PAGES = (
    "/",
    "/join",
    "/r/{code}",
    "/c",
    "/c/{challenge}",
    "/wait",
    "/t",
    "/t/{tournament}",
    "/g/{game}",
    "/local/{game}",
    "/review",
    "/review/{game}",
    "/rules",
    "/learn",
    "/strategy",
    "/strategy/{tip}",
    "/puzzles",
    "/puzzles/{puzzle}",
    "/live",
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
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types lit-html service-worker",
)
_WORKER_HEADERS = {"Cache-Control": "no-cache", "Content-Security-Policy": "default-src 'self'"}
_PAGE_HEADERS = {
    "Cache-Control": "no-cache",
    "Referrer-Policy": "no-referrer",  # an address is all that it takes to watch a game
}
# A page may load a module from another origin only by CORS. These hold no secret, so any page may.
_SDK_HEADERS = {"Cache-Control": "no-cache", hdrs.ACCESS_CONTROL_ALLOW_ORIGIN: "*"}
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?![.0-9]*[1-9]))", re.IGNORECASE)


def add_routes(app: web.Application, settings: Settings, base_path: str = "") -> None:
    """Serve the web client from `app`, which browsers find under `base_path`."""
    site = load_site(base_path, settings)
    framing = " ".join(["frame-ancestors", *(settings.frame_ancestors or ["'none'"])])
    page_headers = _PAGE_HEADERS | {"Content-Security-Policy": "; ".join([*_POLICY, framing])}

    worker = service_worker(site, _PAGES, page_headers)
    description = manifest(site, base_path, settings.site_name)

    async def page(request: web.Request) -> web.Response:
        return _respond(request, site.page, page_headers)

    async def file(request: web.Request) -> web.Response:
        asset = site.files.get(request.match_info["name"])
        if asset is None:
            raise web.HTTPNotFound
        # During an upgrade, a page from another node asks for another version. It gets this
        # one's file, which no cache may keep under that address.
        current = request.match_info["version"] == site.version
        caching = "max-age=31536000, immutable" if current else "no-cache"
        return _respond(request, asset, {"Cache-Control": caching})

    async def sdk_module(request: web.Request) -> web.Response:
        asset = site.sdk.get(request.match_info["name"])
        if asset is None:
            raise web.HTTPNotFound
        return _respond(request, asset, _SDK_HEADERS)

    async def worker_script(request: web.Request) -> web.Response:
        """Beside the pages, because a service worker's scope is the folder that it came from."""
        return _respond(request, worker, _WORKER_HEADERS)

    async def web_manifest(request: web.Request) -> web.Response:
        return _respond(request, description, {"Cache-Control": "no-cache"})

    @web.middleware
    async def guide_browsers(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not (request.match_info.http_exception and _is_from_a_browser(request, base_path)):
            return await handler(request)
        if location := await _without_final_slashes(request):
            return web.Response(status=302, headers={hdrs.LOCATION: location})
        return _respond(request, site.page, page_headers, status=404)

    app.middlewares.append(guide_browsers)
    app.add_routes([web.get(path, page) for path in _PAGES])
    app.add_routes([web.get("/static/{version}/{name:.+}", file)])
    app.add_routes([web.get("/sdk/{name}.js", sdk_module)])
    app.add_routes([web.get("/service-worker.js", worker_script)])
    app.add_routes([web.get("/manifest.webmanifest", web_manifest)])


def _is_from_a_browser(request: web.Request, base_path: str) -> bool:
    # Some HTTP libraries ask for HTML too, so the API's own addresses always answer in JSON.
    is_api = request.path.startswith(("/v1/", f"{base_path}/v1/"))
    wants_a_page = "text/html" in request.headers.get(hdrs.ACCEPT, "")
    return request.method == hdrs.METH_GET and wants_a_page and not is_api


async def _without_final_slashes(request: web.Request) -> str | None:
    """Where that leads, if anywhere. It is relative, as a proxy may have removed a path."""
    url = request.rel_url
    path = url.raw_path.rstrip("/")
    shorter = request.clone(rel_url=url.with_path(path, encoded=True))
    if not path or (await request.app.router.resolve(shorter)).http_exception:
        return None
    query = f"?{url.raw_query_string}" if url.raw_query_string else ""
    return "../" * (len(url.raw_path) - len(path)) + path.rpartition("/")[2] + query


def _respond(
    request: web.Request, asset: Asset, headers: dict[str, str], status: int = 200
) -> web.Response:
    headers = headers | {"ETag": f'W/"{asset.digest}"', "Vary": "Accept-Encoding"}
    if status == 200 and any(tag.value == asset.digest for tag in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    headers |= {"Content-Type": asset.content_type, "X-Content-Type-Options": "nosniff"}
    if _ACCEPTS_GZIP.search(request.headers.get(hdrs.ACCEPT_ENCODING, "")):
        headers |= {"Content-Encoding": "gzip"}
        return web.Response(status=status, body=asset.gzipped, headers=headers)
    return web.Response(status=status, body=asset.body, headers=headers)
