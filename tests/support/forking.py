"""Running `hedgerun` in a process of its own, forked from one that has done the imports.

The tests start it some 150 times, and imports take three quarters of a start.
"""

import gc
import multiprocessing.connection
import os
import signal
import subprocess
import sys
import threading
from multiprocessing import reduction, resource_tracker

from hedgerun.bots.worker import pool

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        __name__,
        "hedgerun.cli.connect.program",
        "hedgerun.cli.main",
        "hedgerun.cli.server",
        "alembic.command",
        "psycopg",
        "sqlalchemy.dialects.postgresql",
        "sqlalchemy.dialects.sqlite",
        "uvloop",
    ]
)
_polling = threading.Lock()  # an exit code can be read only once


class Forked:
    """As much of `Popen` as the tests use."""

    def __init__(self, arguments, env, output):
        self._arguments = arguments
        given = arguments, dict(env or os.environ), _Descriptor(output.fileno())
        self._process = _CONTEXT.Process(target=_run, args=given, daemon=True)
        with _polling:  # to start one polls all the others
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _polling:
            return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        if not multiprocessing.connection.wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired(self._arguments, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


class _Descriptor(int):
    def __reduce__(self):
        return _detach, (reduction.DupFd(int(self)),)


def _detach(duplicate):
    return duplicate.detach()


def starve_no_search():
    """At a low priority on busy cores, a search reaches its time limit and finds nothing."""
    pool._NICENESS.update(dict.fromkeys(pool._NICENESS, 0))


def _run(arguments, env, output):
    from hedgerun.cli.main import main

    gc.freeze()  # or each collection would copy the pages that it shares with its parent
    for stream in (1, 2):
        os.dup2(output, stream)
    os.environ.clear()
    os.environ.update(env)
    starve_no_search()
    # As a process that was started on its own, it may have children, and tidies up after them.
    multiprocessing.current_process().daemon = False
    resource_tracker._resource_tracker.__init__()
    sys.exit(main(arguments))
