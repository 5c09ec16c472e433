"""Where a push may go. A player chooses the address, so it must never be one of our own network."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp.abc import ResolveResult
from aiohttp.resolver import ThreadedResolver
from yarl import URL

# IPv6 addresses that stand for an IPv4 one, which may be private.
_TRANSLATED = [ip_network(one) for one in ("::/96", "::ffff:0:0/96", "64:ff9b::/96", "2002::/16")]


class PublicHttps:
    def allows_url(self, url: URL) -> bool:
        """A name is checked when it is looked up, for it may lead elsewhere each time."""
        if url.scheme != "https" or not url.host or url.port != 443 or url.user:
            return False
        try:
            return self.allows_address(ip_address(url.host))
        except ValueError:
            # No top-level domain begins with a digit, but `127.1` and `0x7f.1` are addresses.
            *domains, top = url.host.rstrip(".").split(".")
            return bool(domains) and top[:1].isalpha()

    def allows_address(self, address: IPv4Address | IPv6Address) -> bool:
        is_translated = any(address in network for network in _TRANSLATED)
        return address.is_global and not address.is_multicast and not is_translated


class CheckedResolver(ThreadedResolver):
    """The connection is made to exactly the addresses that were checked."""

    def __init__(self, check: PublicHttps) -> None:
        super().__init__()
        self._check = check

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        found = await super().resolve(host, port, family)
        if allowed := [one for one in found if self._check.allows_address(ip_address(one["host"]))]:
            return allowed
        raise OSError("it has no public address")
