"""An engine in another process, asked for its moves in the protocol of docs/engines.md."""

import math
import os
import selectors
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from hedgerun.core.refusal import quoted

FIRST_GAME = ("wallrush-2", 0)  # the variant and starter that an engine assumes
START_SECONDS = 10.0  # added to the wait for its first answer
_LONGEST_LINE = 65_536  # bytes: far more than a whole game's moves
_EXIT_SECONDS = 1.0  # for a process to end once its input or output is closed
_EXIT_POLL_SECONDS = 0.002


class Clocks(NamedTuple):
    """In seconds, under the names that follow `go`. None for what the game does not have."""

    turn: float | None = None
    bank: float | None = None
    increment: float | None = None
    rival: float | None = None  # the next seat's bank


class EngineError(Exception):
    """The engine loses its game. The text says what it did, as in "exited with status 1"."""


class OutsideEngine:
    """One process, for one game. Each answer may come `grace` seconds late."""

    def __init__(
        self,
        command: Sequence[str],
        variant: str,
        starter: int,
        grace: float,
        *,
        shows_stderr: bool = False,
    ) -> None:
        self._game, self._grace = (variant, starter), grace
        self.cpu_seconds = 0.0  # once it has ended: of all its threads, and its ended children
        self._give_up_at = math.inf
        self._greeted = False
        self._unread = b""
        self._input, writes_to = os.pipe()
        reads_from, self._output = os.pipe()
        os.set_blocking(self._output, False)
        try:
            self._process = subprocess.Popen(
                command,
                stdin=reads_from,
                stdout=writes_to,
                stderr=None if shows_stderr else subprocess.DEVNULL,
                process_group=0,  # so that whatever a wrapper script starts can be ended too
            )
        except OSError as fault:
            os.close(self._input)
            os.close(self._output)
            raise EngineError(f"could not be started: {fault.strerror}") from None
        finally:
            os.close(reads_from)
            os.close(writes_to)

    def choose(
        self,
        moves: Sequence[str],
        seconds: float,
        playouts: int | None = None,
        *,
        clocks: Clocks | None = None,
        within: float = math.inf,
    ) -> str:
        """Its move after `moves`, which may not be legal. No grace goes past `within` seconds."""
        self._give_up_at = time.monotonic() + within
        wait = self._grace + (0 if self._greeted else START_SECONDS)
        if not self._greeted and self._game != FIRST_GAME:
            self._ask("game {} {}".format(*self._game), "ready", wait)
        self._greeted = True
        wishes = self._ask(" ".join(["position", *moves]), "ready", wait)
        go = f"go {seconds:g}" if playouts is None else f"go playouts {playouts}"
        if clocks and "clocks" in wishes:
            times = clocks._asdict().items()
            go += "".join(f" {name} {left:.3f}" for name, left in times if left is not None)
        words = self._ask(go, "bestmove", seconds + self._grace)
        if not words:
            raise EngineError("sent `bestmove` with no move")
        return words[0]

    def check_it_starts(self, seconds: float) -> None:
        """It fails only by exiting before its first answer. A slow one may still play."""
        try:
            self._ask("position", "ready", seconds)
        except EngineError:
            if self._process.returncode is not None:
                raise

    def close(self) -> None:
        with suppress(OSError):
            os.write(self._output, b"quit\n")
        os.close(self._output)
        self._wait(_EXIT_SECONDS)
        self.kill()
        self._wait(math.inf)
        os.close(self._input)

    def kill(self) -> None:
        """From any thread. A `choose` that is under way then fails at once."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)

    def _wait(self, seconds: float) -> int | None:
        """Its exit status, if it ends in that time. `Popen.wait` would lose its CPU time."""
        process, deadline = self._process, time.monotonic() + seconds
        while process.returncode is None:
            is_last_look = time.monotonic() >= deadline
            has_ended, status, usage = os.wait4(process.pid, os.WNOHANG)
            if has_ended:
                process.returncode = os.waitstatus_to_exitcode(status)
                self.cpu_seconds = usage.ru_utime + usage.ru_stime
            elif is_last_look:
                break
            else:
                time.sleep(_EXIT_POLL_SECONDS)
        return process.returncode

    def _ask(self, request: str, answer: str, seconds: float) -> list[str]:
        """The rest of the first line that begins with `answer`. Other lines are skipped."""
        seconds = min(seconds, max(round(self._give_up_at - time.monotonic(), 2), 0))
        command, deadline = request.split()[0], time.monotonic() + seconds
        try:
            os.write(self._output, f"{request}\n".encode())
        except BrokenPipeError:
            raise self._ended() from None
        except BlockingIOError:
            raise EngineError("does not read its input") from None
        while (line := self._read_line(deadline)) is not None:
            first, *rest = line.split() or [""]
            if first == answer:
                return rest
            if first == "error":
                raise EngineError(f"answered `{command}` with the error {quoted(' '.join(rest))}")
        raise EngineError(f"did not answer `{command}` within {seconds:g} s")

    def _read_line(self, deadline: float) -> str | None:
        while b"\n" not in self._unread:
            if len(self._unread) > _LONGEST_LINE:
                raise EngineError(f"sent a line of over {_LONGEST_LINE:,} bytes")
            with selectors.DefaultSelector() as selector:
                selector.register(self._input, selectors.EVENT_READ)
                left = deadline - time.monotonic()
                if left <= 0 or not selector.select(left):
                    return None
            if not (more := os.read(self._input, _LONGEST_LINE)):
                raise self._ended()
            self._unread += more
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode(errors="replace")

    def _ended(self) -> EngineError:
        if (status := self._wait(min(_EXIT_SECONDS, self._give_up_at - time.monotonic()))) is None:
            return EngineError("closed its input or output")
        if status < 0:
            return EngineError(f"was ended by signal {-status} ({signal.strsignal(-status)})")
        return EngineError(f"exited with status {status}")
