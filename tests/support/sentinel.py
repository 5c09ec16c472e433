"""A real primary with its replicas, and the Sentinels that watch them."""

from contextlib import ExitStack, contextmanager, suppress

import redis

from tests.support.processes import REDIS_SERVER, RedisServer, wait_until

NAME = "main"
_PATIENT_MS = 600_000
_HASTY_MS = 1_000


class Sentinel(RedisServer):
    def __init__(self, folder, primary, quorum):
        super().__init__(folder)
        file = folder / "sentinel.conf"
        file.write_text(
            f"bind 127.0.0.1\nport {self.port}\ndir {folder}\n"
            f"sentinel monitor {NAME} 127.0.0.1 {primary.port} {quorum}\n"
            f"sentinel down-after-milliseconds {NAME} {_PATIENT_MS}\n"
            f"sentinel failover-timeout {NAME} 3000\n"  # which also spaces the tries at a vote
        )
        self.command = [str(REDIS_SERVER), str(file), "--sentinel"]

    def is_ready(self):
        with suppress(redis.RedisError):
            return self.call("PING")
        return False

    def sees(self):
        return self.call("SENTINEL MASTER", NAME)

    def sees_replicas(self):
        return [
            one
            for one in self.call("SENTINEL SLAVES", NAME)
            if one["flags"] == "slave" and one.get("master-link-status") == "ok"
        ]


class Replicated(ExitStack):
    """Only in `failing_over` is the primary replaced. At other times it may be away."""

    def __init__(self, folder, *, replicas, sentinels, new_server=RedisServer):
        super().__init__()
        self.servers = [new_server(folder / f"redis-{n}") for n in range(1 + replicas)]
        self.primary = self.servers[0]
        self.sentinels = [
            Sentinel(folder / f"sentinel-{n}", self.primary, quorum=sentinels // 2 + 1)
            for n in range(sentinels)
        ]
        self.url = url_of(self.sentinels)

    @property
    def replicas(self):
        return [server for server in self.servers if server is not self.primary]

    def __enter__(self):
        with ExitStack() as started:
            for server in self.servers:
                started.enter_context(server)
                self.follow(server)
            self.until_in_step()
            for sentinel in self.sentinels:
                started.enter_context(sentinel)
            self.until_whole()
            self.push(started.pop_all())
        return self

    def follow(self, server):
        """Give a server that has just started its part."""
        server.call("CONFIG", "SET", "repl-diskless-sync-delay", 0)
        if server is not self.primary:
            server.call("REPLICAOF", "127.0.0.1", self.primary.port)

    @contextmanager
    def failing_over(self):
        """The block ends the primary's time. Afterwards `primary` is the Sentinels' choice."""
        yield
        self._tell_sentinels("down-after-milliseconds", _HASTY_MS)
        wait_until(lambda: self.primary.port not in self._named(), "the Sentinels to choose")
        self._tell_sentinels("down-after-milliseconds", _PATIENT_MS)
        wait_until(lambda: len(self._named()) == 1, "the Sentinels to agree")
        self.primary = next(server for server in self.servers if server.port in self._named())

    def until_whole(self):
        self.until_in_step()
        others = len(self.sentinels) - 1
        wait_until(
            lambda: all(
                one.sees()["num-other-sentinels"] == others
                and len(one.sees_replicas()) == len(self.replicas)
                for one in self.sentinels
            ),
            "the Sentinels to know everyone",
        )

    def until_in_step(self):
        def is_in_step(replica):
            try:
                info = replica.call("INFO")
            except redis.ConnectionError:  # a Sentinel drops the clients of a server that it moves
                return False
            link = info.get("master_port"), info.get("master_link_status")
            return link == (self.primary.port, "up")

        wait_until(lambda: all(map(is_in_step, self.replicas)), "the replicas")

    def _named(self):
        return {sentinel.sees()["port"] for sentinel in self.sentinels}

    def _tell_sentinels(self, option, value):
        for sentinel in self.sentinels:
            sentinel.call("SENTINEL", "SET", NAME, option, value)


def url_of(sentinels):
    return f"redis+sentinel://{','.join(f'127.0.0.1:{one.port}' for one in sentinels)}/{NAME}"
