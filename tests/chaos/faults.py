"""What is done to the servers. Each fault blocks until it is over and all is running again."""

import time
from functools import partial

_OUTAGE_SECONDS = (1.8, 3.5)  # past the 1.5 s from which even a freeze counts as one


class Faults:
    def __init__(self, rig, journal, chance):
        self._rig, self._journal, self._chance = rig, journal, chance
        services = rig.services
        kinds = {"game": services.games, "matchmaker": services.matchmakers, "bots": services.bots}
        self.kinds = {
            **{f"kill {name}": partial(self._kill_one, kind) for name, kind in kinds.items()},
            **{f"pause {name}": partial(self._pause_one, kind) for name, kind in kinds.items()},
            "kill every game node": self._kill_every_game_node,
            "kill redis": partial(self._take_redis_away, rig.store.kill, rig.store.start),
            "restart redis": partial(self._take_redis_away, rig.store.stop, rig.store.start),
            "pause redis": partial(self._take_redis_away, rig.store.pause, rig.store.resume),
            "rolling restart": self._restart_each_in_turn,
            "cut store links": partial(self._cut, rig.store_links),
            "cut players": partial(self._cut, rig.gateways),
            "lose store answers": partial(self._lose_answers, rig.store_links),
            "lose players' answers": partial(self._lose_answers, rig.gateways),
            "hold store requests": self._hold_requests,
            "delay": self._delay,
        }

    def schedule(self, count):
        """Every kind once, in a seeded order, and then again."""
        names = []
        while len(names) < count:
            names += self._chance.sample(list(self.kinds), len(self.kinds))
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

    def _sit_out_an_outage(self):
        began = time.monotonic()
        self._wait(*_OUTAGE_SECONDS)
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
