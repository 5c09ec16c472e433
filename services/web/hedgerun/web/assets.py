"""The client's files, read and compressed once."""

import gzip
import hashlib
import html
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template

from hedgerun.settings import Settings

STATIC = Path(__file__).parent / "static"
_ENTRY = "js/main.js"
# Sent as one file, in this order, which saves requests and compresses better.
_FIRST_STYLES = (
    *("theme", "page", "controls", "board", "table", "seats"),
    *("lobby", "meeting", "screens"),
)
_IMPORT = re.compile(r'^import [^;]* from "(.+)";', re.MULTILINE)
_COMMENT_AT_LINE_START = re.compile(rb"^ *(?://[^\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)
_SERVED_WHOLE = ("vendor", "sdk")  # for their licences, and for people who read them

# Not `mimetypes`: it asks the host, and a browser refuses a module of the wrong type.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True, slots=True)
class Asset:
    content_type: str
    body: bytes
    gzipped: bytes
    digest: str

    @classmethod
    def of(cls, content_type: str, body: bytes) -> "Asset":
        return cls(content_type, body, gzip.compress(body, mtime=0), _digest(body))


@dataclass(frozen=True, slots=True)
class Site:
    """The page, and the files that it loads from `/static/{version}/`."""

    page: Asset
    files: Mapping[str, Asset]
    version: str


def load_site(base_path: str, settings: Settings) -> Site:
    files = _files()
    version = _digest("".join(name + asset.digest for name, asset in files.items()).encode())
    home = html.escape(f"{base_path}/")
    base = f"{home}static/{version}"
    # Naming the modules in the page saves a round trip for each level of imports.
    modules = "".join(
        f'<link rel="modulepreload" href="{base}/{name}">' for name in _imported_by(_ENTRY, files)
    )
    template = Template((STATIC / "index.html").read_text(encoding="utf-8"))
    page = template.substitute(
        home=home,
        static=base,
        modules=modules,
        public_url=html.escape(settings.public_url or ""),
        site_name=html.escape(settings.site_name),
        contact_url=html.escape(settings.contact_url or ""),
    )
    return Site(Asset.of("text/html; charset=utf-8", page.encode()), files, version)


@cache
def _files() -> Mapping[str, Asset]:
    files = {
        path.relative_to(STATIC).as_posix(): Asset.of(content_type, as_served(path))
        for path in sorted(STATIC.rglob("*"))
        if (content_type := _CONTENT_TYPES.get(path.suffix))
    }
    styles = b"\n".join(files[f"css/{name}.css"].body for name in _FIRST_STYLES)
    return files | {"css/first-load.css": Asset.of(_CONTENT_TYPES[".css"], styles)}


def as_served(path: Path) -> bytes:
    """A module goes without its comments, which are mostly types. Its lines keep their numbers."""
    source = path.read_bytes()
    if path.suffix != ".js" or path.parent.name in _SERVED_WHOLE:
        return source
    return _COMMENT_AT_LINE_START.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


def _imported_by(entry: str, files: Mapping[str, Asset]) -> list[str]:
    """A module, and all that must arrive before it can run."""
    found = [entry]
    for module in found:
        for target in _IMPORT.findall(files[module].body.decode()):
            name = posixpath.normpath(posixpath.join(module, "..", target))
            if name not in found:
                found.append(name)
    return found


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
