"""A TCP proxy on loopback that can cut, stall and delay what passes through it."""

import asyncio
import random
import threading
from contextlib import suppress

from tests.support.processes import free_port


class Proxy:
    """It runs on a thread of its own, so a test may block while traffic flows.

    Given several targets it is a gateway: each connection goes to any one that accepts it.
    `replacing` maps bytes to those that are passed on in their place.
    """

    def __init__(self, *target_ports, replacing=None):
        self._replacing = replacing or {}
        self.target_ports, self.port = target_ports, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.delay_seconds = 0
        self.is_refusing = False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._connections = {}
        self._open = {"up": asyncio.Event(), "down": asyncio.Event()}

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._thread.start()
        self._server = self._wait_for(asyncio.start_server(self._relay, "127.0.0.1", self.port))
        self.restore()
        return self

    def stop(self):
        self._call(self._server.close)
        self.cut()
        self._wait_for(self._until_idle())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self, *, refuse=False):
        """Drop every connection, with what is held. With `refuse`, new ones too until `restore`."""

        def drop():
            self.is_refusing = refuse
            for task, writers in self._connections.items():
                task.cancel()
                for writer in writers:
                    writer.transport.abort()

        self._call(drop)

    def stall(self, *directions):
        """Hold bytes in silence until `restore`: `up` to the target, `down` from it, or both."""
        for direction in directions or self._open:
            self._call(self._open[direction].clear)

    def restore(self):
        self.is_refusing, self.delay_seconds = False, 0
        for gate in self._open.values():
            self._call(gate.set)

    async def _relay(self, client_reader, client_writer):
        writers = self._connections[asyncio.current_task()] = [client_writer]
        try:
            with suppress(OSError, asyncio.CancelledError):
                if not self.is_refusing:
                    reader, writer = await self._connect()
                    writers.append(writer)
                    await asyncio.gather(
                        self._pump(client_reader, writer, self._open["up"]),
                        self._pump(reader, client_writer, self._open["down"]),
                    )
        finally:
            del self._connections[asyncio.current_task()]
            for writer in writers:
                writer.close()

    async def _connect(self):
        for port in random.sample(self.target_ports, len(self.target_ports)):
            with suppress(OSError):
                return await asyncio.open_connection("127.0.0.1", port)
        raise ConnectionRefusedError

    async def _pump(self, reader, writer, gate):
        with suppress(OSError, RuntimeError):
            while data := await reader.read(65_536):
                await asyncio.sleep(self.delay_seconds)
                await gate.wait()
                for old, new in self._replacing.items():
                    data = data.replace(old, new)
                writer.write(data)
                await writer.drain()
        await gate.wait()  # a stalled line does not pass on a hang-up either
        writer.close()

    async def _until_idle(self):
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.wait(others)

    def _call(self, function):
        async def call():
            function()

        self._wait_for(call())

    def _wait_for(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(10)
