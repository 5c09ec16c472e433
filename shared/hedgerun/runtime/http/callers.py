"""Where a request comes from, and which of a proxy's headers to believe."""

from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import structlog
from aiohttp import hdrs, web
from yarl import URL

from hedgerun.protocol.errors import ApiError

_PROXY_HEADERS = (
    hdrs.X_FORWARDED_FOR,
    hdrs.X_FORWARDED_PROTO,
    hdrs.X_FORWARDED_HOST,
    hdrs.FORWARDED,
    hdrs.VIA,
    "X-Real-IP",
)

log = structlog.get_logger()


def is_forwarded(request: web.Request) -> bool:
    return any(name in request.headers for name in _PROXY_HEADERS)


class Callers:
    def __init__(
        self, proxies: Iterable[str], origins: Iterable[str] = (), public_url: str | None = None
    ) -> None:
        self._proxies = [ip_network(network) for network in proxies]
        self._public_url = public_url
        self._has_warned = False
        # What comes before every path in the public URL: "/play", or nothing.
        self.base_path = "".join(f"/{part}" for part in URL(public_url or "").raw_parts[1:] if part)
        self._origins = set(origins)
        if public_url:
            self._origins.add(str(URL(public_url).origin()))

    def address(self, request: web.Request) -> str:
        """What rates are counted by: the address, or for IPv6 the /64 that one home gets."""
        caller = _parsed(request.remote)
        hops = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
        # Each proxy appends the address that it saw. Those before an untrusted one may be forged.
        while hops and self._is_proxy(caller) and (seen := _parsed(hops.pop())):
            caller = seen
        if isinstance(caller, IPv6Address):
            return str(ip_network((int(caller), 64), strict=False) if int(caller) >> 64 else caller)
        return str(caller)

    def base_url(self, request: web.Request) -> str:
        """The server's address as the caller knows it."""
        if self._public_url:
            return self._public_url
        scheme, host = request.scheme, request.host
        peer = _parsed(request.remote)
        # A bare proxy passes on what its client wrote. A false scheme harms only that client.
        if self._is_proxy(peer) or (peer and peer.is_loopback):
            scheme = request.headers.get(hdrs.X_FORWARDED_PROTO, scheme).split(",")[0].strip()
        if self._is_proxy(peer):
            host = request.headers.get(hdrs.X_FORWARDED_HOST, host).split(",")[0].strip()
        try:
            if len(host) > 260 or not host.isprintable():
                raise ValueError(host)
            return str(URL(f"{'https' if scheme == 'https' else 'http'}://{host}").origin())
        except ValueError:
            raise ApiError("bad_request", "The Host header is not a host name.") from None

    def warn_of_an_unlisted_proxy(self, request: web.Request) -> None:
        if self._has_warned or not is_forwarded(request):
            return
        if not self._is_proxy(peer := _parsed(request.remote)):
            self._has_warned = True
            log.warning(
                "a request came through a proxy that is not in HEDGERUN_TRUSTED_PROXIES, so all "
                "its players share one address's rate limits. If the proxy is yours and sets "
                "X-Forwarded-For, add its address to that setting",
                proxy=str(peer),
            )

    def is_listed(self, origin: str) -> bool:
        return origin in self._origins or ("*" in self._origins and origin.isascii())

    def may_open_a_socket(self, request: web.Request) -> bool:
        """Programs send no origin. A page must be our own or a listed one."""
        origin = request.headers.get(hdrs.ORIGIN)
        if origin is None or self.is_listed(origin):
            return True
        own_hosts = (request.host, self.base_url(request).partition("://")[2])
        return origin.partition("://")[2] in own_hosts

    def _is_proxy(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._proxies)


def _parsed(text: str | None) -> IPv4Address | IPv6Address | None:
    """Some proxies add the caller's port, with or without brackets and quotes."""
    written = (text or "").strip(' \t"')
    for host in (written, written.rpartition(":")[0]):
        with suppress(ValueError):
            address = ip_address(host.strip("[]"))
            return getattr(address, "ipv4_mapped", None) or address
    return None
