"""What a browser needs to install the page, and to open it with no network."""

import json
import re
from collections.abc import Iterable, Mapping

from hedgerun.web.assets import Asset, Site

_WORKER = "js/offline/worker.js"
# The worker keeps only the language in use, and a browser keeps an installed page's icons.
_NOT_KEPT = re.compile(r"languages/|icons/|.*\.txt$|.*/worker\.js$|js/sdk/package")


def manifest(site: Site, base_path: str, name: str) -> Asset:
    home = f"{base_path}/"
    icons = [
        {
            "src": f"{home}static/{site.version}/icons/{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    fields = {
        "id": home,
        "name": name,
        "short_name": name,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": "#1d4a34",
        "theme_color": "#e2eecb",
        "categories": ["games"],
        "icons": icons,
    }
    return Asset.of("application/manifest+json", json.dumps(fields).encode())


def service_worker(site: Site, pages: Iterable[str], page_headers: Mapping[str, str]) -> Asset:
    """A browser installs it anew whenever it differs, so it names all that it keeps."""
    release = {
        "version": site.version,
        "page": [site.page.digest, page_headers],
        "pages": "^({})$".format("|".join(re.sub(r"{\w+}", "[^/]+", path[1:]) for path in pages)),
        "files": [name for name in site.files if not _NOT_KEPT.match(name)],
        "languages": list(site.languages),
    }
    script = site.files[_WORKER]
    head = f"self.release = {json.dumps(release)};"
    return Asset.of(script.content_type, head.encode() + script.body)
