"""What is done to the servers. Each fault blocks until it is over and all is running again."""

import time
from contextlib import suppress
from functools import partial

from tests.chaos.archive import playing_on
from tests.support.processes import wait_until
from tests.support.stores import append_only_file, last_move_in

_OUTAGE_SECONDS = (1.8, 3.5)  # past the 1.5 s from which even a freeze counts as one
_FAILING_SECONDS = (0.7, 1.5)  # past the 0.5 s that is enough when calls fail
_DATABASE_SECONDS = (1, 4)  # on both sides of the 3 s after which a read gives up


class Faults:
    def __init__(self, rig, journal, chance):
        self._rig, self._journal, self._chance = rig, journal, chance
        services = rig.services
        kinds = {
            "game": services.games,
            "matchmaker": services.matchmakers,
            "bots": services.bots,
            "archive": services.archives,
        }
        self.kinds = {
            **{f"kill {name}": partial(self._kill_one, kind) for name, kind in kinds.items()},
            **{f"pause {name}": partial(self._pause_one, kind) for name, kind in kinds.items()},
            "kill every game node": self._kill_every_game_node,
            "kill redis": partial(self._take_redis_away, rig.store.kill, rig.store.start),
            "restart redis": partial(self._take_redis_away, rig.store.stop, rig.store.start),
            "pause redis": partial(self._take_redis_away, rig.store.pause, rig.store.resume),
            "torn write": self._tear_a_write,
            "full memory": self._fill_the_memory,
            "full disk": self._fill_the_disk,
            "rolling restart": self._restart_each_in_turn,
            "cut store links": partial(self._cut, rig.store_links),
            "cut players": partial(self._cut, rig.gateways),
            "lose store answers": partial(self._lose_answers, rig.store_links),
            "lose players' answers": partial(self._lose_answers, rig.gateways),
            "hold store requests": self._hold_requests,
            "delay": self._delay,
        }
        if database := rig.database:
            take_away = self._take_the_database_away
            self.kinds["kill database"] = partial(take_away, database.kill, database.start)
            self.kinds["pause database"] = partial(take_away, database.pause, database.resume)

    def schedule(self, count, only=None):
        """Every kind once, in a seeded order, and then again."""
        names, kinds = [], only or list(self.kinds)
        while len(names) < count:
            names += self._chance.sample(kinds, len(kinds))
        return [(name, self.kinds[name]) for name in names[:count]]

    def _wait(self, least, most):
        time.sleep(self._chance.uniform(least, most))

    def _kill_one(self, processes):
        victim = self._chance.choice(processes)
        victim.kill()
        self._wait(0, 0.5)
        victim.start()

    def _pause_one(self, processes):
        victim = self._chance.choice(processes)
        victim.pause()
        self._wait(0.5, 3.5)
        victim.resume()

    def _kill_every_game_node(self):
        for node in self._rig.services.games:
            node.kill()
        self._sit_out_an_outage()
        for node in self._rig.services.games:
            node.launch()
        for node in self._rig.services.games:
            node.start()

    def _take_redis_away(self, stop, start):
        stop()
        self._sit_out_an_outage()
        start()

    def _take_the_database_away(self, stop, start):
        with playing_on(self._journal, stop, start):
            self._wait(*_DATABASE_SECONDS)

    def _tear_a_write(self):
        """A power cut. All that is in the file was acknowledged, so the torn write is a copy."""
        store = self._rig.store
        move = wait_until(lambda: _last_move(store.folder), "a move to copy")
        store.kill()
        with append_only_file(store.folder).open("ab") as file:
            file.write(move[: self._chance.randrange(1, len(move))])
            file.write(bytes(self._chance.choice([0, 512])))
        self._sit_out_an_outage(_FAILING_SECONDS)
        store.start()
        self._wait(0.3, 0.5)
        store.kill()  # it is the start after next that would apply half of it
        store.start()

    def _fill_the_memory(self):
        store = self._rig.store
        store.call("CONFIG", "SET", "maxmemory", store.call("INFO")["used_memory"] // 4)
        self._sit_out_an_outage(_FAILING_SECONDS)
        store.call("CONFIG", "SET", "maxmemory", 0)

    def _fill_the_disk(self):
        with self._rig.store.out_of_disk() as store:
            self._sit_out_an_outage(_FAILING_SECONDS)
        wait_until(lambda: "always" in store.call("CONFIG GET", "appendfsync").values(), "writes")
        self._rig.store.start()  # it runs, but any replicas must catch up

    def _sit_out_an_outage(self, seconds=_OUTAGE_SECONDS):
        began = time.monotonic()
        self._wait(*seconds)
        self._journal.outages.append((began, time.monotonic()))

    def _restart_each_in_turn(self):
        for process in self._rig.services.all:
            assert process.stop() == 0, process.output
            process.start()

    def _cut(self, proxies):
        for _ in range(5):
            for proxy in proxies:
                proxy.cut()
            self._wait(0, 0.2)

    def _lose_answers(self, proxies):
        for proxy in proxies:
            proxy.stall("down")
        self._wait(0.1, 0.5)
        for proxy in proxies:
            proxy.cut()
            proxy.restore()

    def _hold_requests(self):
        """They all arrive in the end, some after their sender has given up."""
        proxy = self._chance.choice(self._rig.store_links[:4])
        proxy.stall("up")
        self._wait(1, 4)
        proxy.restore()

    def _delay(self):
        proxies = [*self._rig.store_links, *self._rig.gateways]
        for proxy in proxies:
            proxy.delay_seconds = self._chance.uniform(0, 0.1)
        self._wait(1, 2)
        for proxy in proxies:
            proxy.restore()


def _last_move(folder):
    data = append_only_file(folder).read_bytes()
    with suppress(ValueError):  # the file is new, or the move is still being written
        return data[slice(*last_move_in(data))]
    return None
