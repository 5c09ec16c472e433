"""A real Redis Cluster of three primaries, each with a replica, and its failovers."""

import time
from contextlib import ExitStack
from functools import partial

from tests.support.processes import RedisServer, free_port, wait_until

_OPTIONS = {
    "cluster-enabled": "yes",
    "cluster-announce-ip": "127.0.0.1",
    "cluster-node-timeout": 2_000,
    "cluster-require-full-coverage": "no",
    "cluster-replica-validity-factor": 0,
    "repl-diskless-sync-delay": 0,
}
_SLOTS = [(0, 5_460), (5_461, 10_922), (10_923, 16_383)]


class Cluster(ExitStack):
    def __init__(self, folder):
        super().__init__()
        options = [word for name, value in _OPTIONS.items() for word in (f"--{name}", value)]
        self._bus_ports = [free_port() for _ in range(6)]
        self.servers = [
            RedisServer(folder / str(port), *options, "--cluster-port", port, durable=True)
            for port in self._bus_ports
        ]
        self.shards = list(zip(self.servers[:3], self.servers[3:], strict=True))
        self.url = f"redis+cluster://127.0.0.1:{self.servers[0].port}"

    def __enter__(self):
        for epoch, server in enumerate(self.servers, 1):
            self.enter_context(server).call("CLUSTER", "SET-CONFIG-EPOCH", epoch)
        for (primary, _), slots in zip(self.shards, _SLOTS, strict=True):
            primary.call("CLUSTER", "ADDSLOTSRANGE", *slots)
        for server in self.servers:
            for other, bus_port in zip(self.servers, self._bus_ports, strict=True):
                if other.port < server.port:
                    server.call("CLUSTER", "MEET", "127.0.0.1", other.port, bus_port)
        self._until_each_knows(lambda nodes: nodes.count(b"master") == 6)
        for primary, replica in self.shards:
            replica.call("CLUSTER", "REPLICATE", primary.call("CLUSTER", "MYID"))
        self._until_whole()
        return self

    def schedule(self, count):
        return [("failover", partial(self._fail_over, self.shards[n % 3])) for n in range(count)]

    def _fail_over(self, shard):
        """The worst kind: the primary dies with writes that its replica never got."""
        primary, replica = sorted(shard, key=lambda server: server.call("INFO")["role"])
        replica.pause()
        primary.call("CLIENT", "KILL", "TYPE", "replica")
        time.sleep(0.7)
        primary.kill()
        replica.resume()
        wait_until(lambda: replica.call("INFO")["role"] == "master", "the replica to take over")
        primary.start()
        self._until_whole()

    def _until_each_knows(self, condition):
        def all_know():
            return all(
                condition(server.call("CLUSTER", "NODES"))
                and b"cluster_state:ok" in server.call("CLUSTER", "INFO")
                for server in self.servers
            )

        wait_until(all_know, "the cluster to agree")

    def _until_whole(self):
        def are_in_step():
            links = [server.call("INFO").get("master_link_status") for server in self.servers]
            return links.count("up") == 3

        self._until_each_knows(lambda nodes: nodes.count(b"slave") == 3 and b"fail" not in nodes)
        wait_until(are_in_step, "the replicas")
