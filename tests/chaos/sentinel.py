"""A primary, two replicas and three Sentinels, which stand in for the one Redis of a run."""

import time
from contextlib import ExitStack

from tests.support.proxy import Proxy
from tests.support.sentinel import Replicated, url_of
from tests.support.stores import ComposeRedis

_LAG_SECONDS = 0.7


class WithSentinel(Replicated):
    """What a fault does to this store, it does to the primary of the moment."""

    def __init__(self, folder):
        super().__init__(folder, replicas=2, sentinels=3, new_server=ComposeRedis)

    def __getattr__(self, name):
        return getattr(self.primary, name)

    def kill(self):
        self.primary.kill()

    def stop(self):
        self.primary.stop()

    def pause(self):
        self.primary.pause()

    def resume(self):
        self.primary.resume()

    def start(self):
        self.follow(self.primary.start())
        self.until_in_step()

    def fail_over(self, journal, chance):
        """The worst kind: one replica is far behind, and neither has the primary's last writes."""
        self.until_whole()
        old, over_before = self.primary, set(journal.finished)
        for replica in chance.sample(self.replicas, len(self.replicas)):
            (link,) = replica.call("CLIENT LIST", "TYPE", "master")
            replica.pause()
            old.call("CLIENT", "KILL", "ADDR", link["laddr"])  # or the kernel would keep receiving
            time.sleep(_LAG_SECONDS)
        with self.failing_over():
            old.kill()
            for replica in self.replicas:
                replica.resume()
        journal.in_a_failover |= {game for game, *_ in list(journal.watches)} - over_before
        old.start()  # as a primary, until the Sentinels tell it otherwise
        self.until_whole()


class Link(ExitStack):
    """One process's way to every server and Sentinel, which is cut or stalled as one."""

    def __init__(self, store):
        super().__init__()
        servers = [Proxy(server.port) for server in store.servers]
        # The Sentinels name the servers' own ports, and the process must hear the proxies'.
        ports = {b"\n%d\r" % one.target_ports: b"\n%d\r" % one.port for one in servers}
        sentinels = [Proxy(one.port, replacing=ports) for one in store.sentinels]
        self._proxies, self.url = servers + sentinels, url_of(sentinels)

    def __enter__(self):
        for proxy in self._proxies:
            self.enter_context(proxy)
        return self

    def cut(self):
        for proxy in self._proxies:
            proxy.cut()

    def stall(self, *directions):
        for proxy in self._proxies:
            proxy.stall(*directions)

    def restore(self):
        for proxy in self._proxies:
            proxy.restore()

    def _delay(self, seconds):
        for proxy in self._proxies:
            proxy.delay_seconds = seconds

    delay_seconds = property(fset=_delay)
