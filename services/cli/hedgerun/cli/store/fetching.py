"""Fetching conda-forge's Valkey, for a machine that has no server of its own."""

import asyncio
import os
import shutil
import sys
import tempfile
from pathlib import Path

from hedgerun.cli.store.programs import is_usable, server_in

_PACKAGE = "valkey-server >=9.1,<10"
_INDEX_SECONDS = 30  # so that a firewall which drops packets does not hold up a start for long
_SECONDS = 300  # 17 MB on a slow line


class FetchError(Exception):
    """Its text is the cause."""


async def fetch_valkey(target: Path, channel: str, stopping: asyncio.Event) -> Path:
    """Install it as `target`, whole or not at all. Returns its server."""
    prefix = f"{target.name}.fetching-"
    try:
        for left_by_a_kill in target.parent.glob(f"{prefix}*"):
            shutil.rmtree(left_by_a_kill, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=prefix, dir=target.parent) as scratch:
            new = Path(scratch, "valkey")
            await _install_in_a_process(new, channel, stopping)
            await asyncio.to_thread(_put_in_place, new, target)
    except OSError as fault:
        raise FetchError(fault) from None
    return server_in(target)


def _put_in_place(new: Path, target: Path) -> None:
    if not is_usable(server_in(new)):
        raise FetchError("it does not run here")
    shutil.rmtree(target, ignore_errors=True)  # one that does not run
    new.rename(target)


async def _install_in_a_process(new: Path, channel: str, stopping: asyncio.Event) -> None:
    """So that the server does not keep the solver's memory and threads for the rest of its life."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__, new),
        stdin=asyncio.subprocess.PIPE,  # for the channel, whose URL may hold a password
        stderr=asyncio.subprocess.PIPE,
    )
    ended = asyncio.create_task(child.communicate(channel.encode()))
    stopped = asyncio.create_task(stopping.wait())
    await asyncio.wait([ended, stopped], timeout=_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    stopped.cancel()
    if not ended.done():
        child.kill()
        await ended
        raise FetchError("it took too long")
    if child.returncode:
        said = " ".join(ended.result()[1].decode(errors="replace").split())
        raise FetchError(said or f"the installer exited with code {child.returncode}")


async def _install(new: Path, channel: str) -> None:
    import rattler

    client = rattler.Client([rattler.networking.RetryMiddleware(2)])
    async with asyncio.timeout(_INDEX_SECONDS):
        records = await rattler.solve(
            [channel],
            [_PACKAGE],
            gateway=rattler.Gateway(cache_dir=new.with_name("index"), client=client),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
    await rattler.install(
        records, new, cache_dir=new.with_name("packages"), client=client, show_progress=False
    )


def _main() -> int:
    try:
        asyncio.run(_install(Path(sys.argv[1]), sys.stdin.read()))
    except Exception as fault:  # rattler's have no common class
        cause = "the channel does not answer" if isinstance(fault, TimeoutError) else fault
        print(cause, file=sys.stderr, flush=True)
        return 1
    return 0


if __name__ == "__main__":
    os._exit(_main())  # rattler's threads sometimes crash a Python that shuts down the usual way
