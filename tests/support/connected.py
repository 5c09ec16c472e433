"""`hedgerun connect` as a process, and engines for it."""

import asyncio
import shlex
import sys
from pathlib import Path

from tests.support.players import PATIENCE_SECONDS, eventually
from tests.support.processes import HEDGERUN, Process, environment

RACER = shlex.join([sys.executable, str(Path(__file__).parents[2] / "examples/racer_engine.py")])
# It walks up the e-file as seat 0 and down the d-file as seat 1, by the number of moves so far.
_WALKER = """
while read word rest; do
  case "$word" in
    position) set -- $rest; ply=$#; echo "ready $ply {wishes}";;
    go) {before}
      set -- e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9; shift $ply; echo bestmove $1;;
    *) echo "error unknown";;
  esac
done
"""


def walker(before=":", wishes=""):
    """An engine that starts at once, and knows only `position` and `go`."""
    return shlex.join(["sh", "-c", _WALKER.format(before=before, wishes=wishes)])


class Connected(Process):
    def __init__(self, url, data_dir, *flags, engine=None, name="Robot"):
        command = [HEDGERUN, "connect", url, "--engine", engine or walker(), "--name", name, *flags]
        super().__init__(command, environment(data_dir=data_dir))

    async def come_online(self, seconds=PATIENCE_SECONDS):
        starts = self.output.count(" is online. ")
        await asyncio.to_thread(self.launch)  # the first fork would stall a server on this loop
        await self.says(" is online. ", starts + 1, seconds)
        self.id = self.output.rpartition("/p/")[2].split()[0]
        return self

    async def says(self, text, times=1, seconds=PATIENCE_SECONDS):
        async def has_said():
            was_running = self.is_running
            assert was_running or self.output.count(text) >= times, self.output
            return self.output.count(text) >= times

        try:
            await eventually(has_said, seconds)
        except AssertionError as fault:
            raise AssertionError(f"It never said {text!r}:\n{self.output}") from fault

    async def exit_status(self):
        async def has_ended():
            return not self.is_running

        await eventually(has_ended)
        return self.process.returncode
