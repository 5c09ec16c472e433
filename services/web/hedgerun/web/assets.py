"""The client's files, read and compressed once."""

import gzip
import hashlib
import html
import json
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template

from hedgerun.settings import Settings
from hedgerun.web.catalogues import Catalogue, read_catalogues

STATIC = Path(__file__).parent / "static"
_ENTRY = "js/main.js"
# Each is sent as one file, in this order, which saves requests and compresses better.
_JOINED_STYLES = {
    "first-load": ("theme", "page", "controls", "board", "lobby", "meeting"),
    "later-screens": ("table", "seats", "screens"),
}
_IMPORT = re.compile(r'^import (?:[^;]* from )?"(.+)";', re.MULTILINE)
_MINIFIED = "lit-html.js"
_COMMENT_AT_LINE_START = re.compile(rb"^ *(?://[^\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)
_INDENTATION = re.compile(rb"^ +", re.MULTILINE)

# Not `mimetypes`: it asks the host, and a browser refuses a module of the wrong type.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".ftl": "text/plain; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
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
    languages: Mapping[str, Catalogue]
    sdk: Mapping[str, Asset]  # by module, with its comments, for people who read it


def load_site(base_path: str, settings: Settings) -> Site:
    files, languages, sdk = _files(STATIC)
    version = _digest("".join(name + asset.digest for name, asset in files.items()).encode())
    home = html.escape(f"{base_path}/")
    base = f"{home}static/{version}"
    # Naming the modules in the page saves a round trip for each level of imports.
    modules = "".join(
        f'<link rel="modulepreload" href="{base}/{name}">' for name in _imported_by(_ENTRY, files)
    )
    names = {tag: catalogue.text_of("language-name") for tag, catalogue in languages.items()}
    template = Template((STATIC / "index.html").read_text(encoding="utf-8"))
    page = template.substitute(
        languages=html.escape(json.dumps(names, ensure_ascii=False)),
        description=html.escape(languages["en"].text_of("site-description")),
        needs_javascript=html.escape(languages["en"].text_of("site-needs-javascript")),
        home=home,
        static=base,
        modules=modules,
        public_url=html.escape(settings.public_url or ""),
        site_name=html.escape(settings.site_name),
        contact_url=html.escape(settings.contact_url or ""),
    )
    return Site(Asset.of("text/html; charset=utf-8", page.encode()), files, version, languages, sdk)


@cache
def _files(static: Path) -> tuple[dict[str, Asset], dict[str, Catalogue], dict[str, Asset]]:
    """The page's files by name, its catalogues by language, and the SDK's modules."""
    files = {
        path.relative_to(static).as_posix(): Asset.of(content_type, as_served(path))
        for path in sorted(static.rglob("*"))
        if (content_type := _CONTENT_TYPES.get(path.suffix)) and path.suffix != ".ftl"
    }
    for joined, names in _JOINED_STYLES.items():
        styles = b"\n".join(files.pop(f"css/{name}.css").body for name in names)
        files[f"css/{joined}.css"] = Asset.of(_CONTENT_TYPES[".css"], styles)
    first_code = "".join(files[name].body.decode() for name in _imported_by(_ENTRY, files))
    languages = read_catalogues(static / "languages")
    for tag, catalogue in languages.items():
        for part, text in zip(("first", "rest"), catalogue.split(first_code), strict=True):
            files[f"languages/{tag}.{part}.ftl"] = Asset.of(_CONTENT_TYPES[".ftl"], text.encode())
    sdk = {
        path.stem: Asset.of(_CONTENT_TYPES[".js"], path.read_bytes())
        for path in static.glob("js/sdk/*.js")
    }
    return files, languages, sdk


def as_served(path: Path) -> bytes:
    """Code goes without its comments and its indentation. Its lines keep their numbers."""
    source = path.read_bytes()
    if path.suffix not in (".js", ".css") or path.name == _MINIFIED:
        return source
    code = _COMMENT_AT_LINE_START.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
    return _INDENTATION.sub(b"", code)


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
