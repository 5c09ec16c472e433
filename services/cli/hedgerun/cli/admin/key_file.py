"""What `hedgerun serve` leaves in its data folder for `hedgerun admin`: keys and an address."""

import os
import secrets
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from hedgerun.runtime.errors import StartupError
from hedgerun.settings import SHORTEST_KEY


class KeyFile:
    """One key a line, the newest first. The server reads it for each request, so it can change."""

    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir.expanduser().resolve() / "server-key"
        self._address = self.path.with_name("address")

    def keys(self) -> list[str]:
        return [key for key in _words(self.path) if len(key) >= SHORTEST_KEY]

    def add(self) -> None:
        self._write([secrets.token_hex(32), *self.keys()])

    def drop_old(self) -> None:
        self._write(self.keys()[:1])

    def address(self) -> str | None:
        return next(iter(_words(self._address)), None)

    @contextmanager
    def serving_at(self, address: str) -> Iterator[None]:
        with suppress(OSError):  # as on a full disk. `hedgerun admin` then needs --url.
            self._address.write_text(f"{address}\n")
        try:
            yield
        finally:
            with suppress(OSError):
                self._address.unlink()

    def _write(self, keys: Sequence[str]) -> None:
        """Whole or not at all, and for its owner alone."""
        try:
            with tempfile.TemporaryDirectory(dir=self.path.parent) as folder:
                (new := Path(folder, "new")).touch(mode=0o600)
                with new.open("w") as file:
                    print(*keys, sep="\n", file=file, flush=True)
                    os.fsync(file.fileno())
                new.replace(self.path)
        except OSError as fault:
            raise StartupError(f"Cannot write {self.path}: {fault.strerror}.") from None


def _words(path: Path) -> list[str]:
    try:
        return path.read_text("utf-8-sig", errors="replace").split()
    except OSError:
        return []
