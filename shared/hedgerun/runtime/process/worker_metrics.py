"""The metrics of processes that share a port. Whichever is scraped answers for all of them.

prometheus-client's own multiprocess mode has no gauges that are read from a function, and no
figures of a process. So each worker keeps its registry, and its series get the label `worker`.
"""

import asyncio
import socket
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress

from aiohttp import hdrs, web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily

from hedgerun.runtime.process.metrics import ProcessMetrics

LOOPBACK = "127.0.0.1"
_ANSWER_SECONDS = 2  # well within the 10 s that Prometheus gives a scrape
_FAMILY = b"# HELP "


class WorkerMetrics(ProcessMetrics):
    def __init__(self, number: int, ports: Sequence[int]) -> None:
        super().__init__()
        self._number, self._ports = number, ports

    async def share(self, listener: socket.socket) -> asyncio.Server:
        """Write this worker's metrics to each other worker that connects."""
        return await asyncio.start_server(self._write_own, sock=listener)

    async def scrape(self, _: web.Request) -> web.StreamResponse:
        texts = await asyncio.gather(*map(_read, self._ports))
        up = GaugeMetricFamily(
            "hedgerun_worker_up", "1 if this worker answered the scrape.", labels=["worker"]
        )
        for number, text in enumerate(texts):
            up.add_metric([str(number)], bool(text))
        body = _merged([*texts, generate_latest(_Families([up]))])
        return web.Response(body=body, headers={hdrs.CONTENT_TYPE: CONTENT_TYPE_PLAIN_0_0_4})

    def _write_own(self, _: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer):
            writer.write(generate_latest(_Families(self._labelled())))

    def _labelled(self) -> Iterator[Metric]:
        own = {"worker": str(self._number)}
        for family in self.registry.collect():
            family.samples = [one._replace(labels=one.labels | own) for one in family.samples]
            yield family


class _Families:
    def __init__(self, families: Iterable[Metric]) -> None:
        self._families = families

    def collect(self) -> Iterable[Metric]:
        return self._families


async def _read(port: int) -> bytes:
    """A worker's metrics. Nothing if it is silent, or died while it wrote them."""
    with suppress(OSError):  # a TimeoutError is one
        async with asyncio.timeout(_ANSWER_SECONDS):
            reader, writer = await asyncio.open_connection(LOOPBACK, port)
            with closing(writer):
                text = await reader.read()
                return text if text.endswith(b"\n") else b""
    return b""


def _merged(texts: Iterable[bytes]) -> bytes:
    """The format wants all samples of a family together, under one HELP line and one TYPE line."""
    families: dict[bytes, list[bytes]] = {}
    for text in texts:
        for family in (b"\n" + text).split(b"\n" + _FAMILY)[1:]:
            meaning, kind, *samples = family.splitlines()
            families.setdefault(kind, [_FAMILY + meaning, kind]).extend(samples)
    return b"".join(line + b"\n" for lines in families.values() for line in lines)
