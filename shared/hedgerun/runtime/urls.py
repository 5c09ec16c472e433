"""URLs that may hold a password, however badly they are typed."""

import re
from urllib.parse import urlsplit

_HOST = r"(?:[\w.%-]+|\[[\w:.%]+\])(?::\d+)?"
# A parser would take a stray part of a password for a port or a path. This takes all up to the
# last `@` for the password, and matches only if what is left can be nothing but hosts and a path.
_SHOWN = re.compile(
    rf"(?:(?!/)[^?#]*@)?(?P<place>(?:{_HOST}(?:,{_HOST})*)?(?:/[^?#=]*)?)(?:[?#][^@]*)?"
)


def without_secrets(url: str) -> str:
    """Any URL as it may be shown or logged: no user, password or query. If unsure, show less."""
    scheme, separator, rest = url.partition("://")
    if not (separator and re.fullmatch(r"[\w+.-]+", scheme)):
        return "…"
    shown = _SHOWN.fullmatch(rest)
    return f"{scheme}://{shown['place'] if shown else '…'}"


def check_password_is_escaped(url: str) -> None:
    """Refuse a URL that a driver would cut inside its password, and then dial and print."""
    scheme, _, rest = url.partition("://")
    try:
        # A list of hosts is no concern here, and `urlsplit` can read only one in brackets.
        parts = urlsplit("//" + re.sub(rf"(^|@){_HOST}(?:,{_HOST})+(?=[/?]|$)", r"\1host", rest))
        path = "" if scheme == "unix" or not parts.netloc else parts.path  # a file may have one
        names = [option.partition("=")[0] for option in parts.query.split("&")]
        is_cut = "@" in "".join([path, *names, parts.fragment])
    except ValueError:
        is_cut = True
    if is_cut:
        raise ValueError("should have / ? # [ ] in a password written as %2F %3F %23 %5B %5D")
