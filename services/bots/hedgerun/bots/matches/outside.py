"""An engine in another process, asked for its moves in the protocol of docs/engines.md."""

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress

from hedgerun.core.refusal import quoted

FIRST_GAME = ("wallrush-2", 0)  # the variant and starter that an engine assumes
START_SECONDS = 10.0  # added to the wait for its first answer
_LONGEST_LINE = 65_536  # bytes: far more than a whole game's moves
_EXIT_SECONDS = 1.0  # for a process to end once its input or output is closed


class EngineError(Exception):
    """The engine loses its game. The text says what it did, as in "exited with status 1"."""


class OutsideEngine:
    """One process, for one game. Each answer may come `grace` seconds late."""

    def __init__(self, command: Sequence[str], variant: str, starter: int, grace: float) -> None:
        self._game, self._grace = (variant, starter), grace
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
                stderr=subprocess.DEVNULL,
                process_group=0,  # so that whatever a wrapper script starts can be ended too
            )
        except OSError as fault:
            os.close(self._input)
            os.close(self._output)
            raise EngineError(f"could not be started: {fault.strerror}") from None
        finally:
            os.close(reads_from)
            os.close(writes_to)

    def choose(self, moves: Sequence[str], seconds: float, playouts: int | None) -> str:
        """Its move after `moves`, which may not be legal."""
        wait = self._grace + (0 if self._greeted else START_SECONDS)
        if not self._greeted and self._game != FIRST_GAME:
            self._ask("game {} {}".format(*self._game), "ready", wait)
        self._greeted = True
        self._ask(" ".join(["position", *moves]), "ready", wait)
        go = f"go {seconds:g}" if playouts is None else f"go playouts {playouts}"
        words = self._ask(go, "bestmove", seconds + self._grace)
        if not words:
            raise EngineError("sent `bestmove` with no move")
        return words[0]

    def close(self) -> None:
        with suppress(OSError):
            os.write(self._output, b"quit\n")
        os.close(self._output)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        os.close(self._input)

    def _ask(self, request: str, answer: str, seconds: float) -> list[str]:
        """The rest of the first line that begins with `answer`. Other lines are skipped."""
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
        try:
            status = self._process.wait(_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            return EngineError("closed its input or output")
        if status < 0:
            return EngineError(f"was ended by signal {-status} ({signal.strsignal(-status)})")
        return EngineError(f"exited with status {status}")
