"""The services as separate processes."""

from hedgerun.client import Client
from tests.support.processes import Hedgerun
from tests.support.sqlite import new_sqlite


class Deployment:
    """`store_url` may be a function that gives each process a URL of its own."""

    def __init__(self, store_url, copies=1, **settings):
        self.settings = settings = settings | {
            "database_url": settings.get("database_url") or new_sqlite()
        }

        def processes(service):
            urls = [store_url() if callable(store_url) else store_url for _ in range(copies)]
            defaults = {"rate_limits": "off", "bot_workers": 1}
            return [Hedgerun(service, redis_url=url, **defaults | settings) for url in urls]

        self.games, self.matchmakers, self.bots = map(processes, ("game", "matchmaker", "bots"))
        self.archives = processes("archive")
        self.all = [*self.games, *self.matchmakers, *self.bots, *self.archives]

    def __enter__(self):
        try:
            for process in self.all:
                process.launch()
            for process in self.all:
                process.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in self.all:
            if process.is_running:
                process.kill()

    def client(self, number=0, **options):
        game, matchmaker = (kind[number % len(kind)] for kind in (self.games, self.matchmakers))
        return Client(game.url, matchmaker_url=matchmaker.url, **options)
