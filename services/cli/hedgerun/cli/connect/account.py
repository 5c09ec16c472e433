"""The program's one account, whose token is kept in a file that only its user can read."""

import fcntl
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import TextIO

from hedgerun.cli.connect.options import Options
from hedgerun.cli.connect.report import report
from hedgerun.client import ApiError, Client
from hedgerun.protocol.players import Profile
from hedgerun.runtime.errors import StartupError
from hedgerun.settings import read_settings

_LONGEST_TOKEN = 200
_TOKEN = re.compile(r"[\w.-]*", re.ASCII)
_SIGN_UP_SECONDS = 10  # a server that has never answered is more likely a typing mistake


def token_path(options: Options) -> Path:
    """By default each server has its own, so that none is sent another's token."""
    if options.token_file:
        return options.token_file
    readable = re.sub(r"\W+", "-", options.name.lower())[:40]
    digest = sha256(f"{options.url} {options.name}".encode(errors="replace")).hexdigest()[:12]
    return read_settings().data_dir.expanduser() / "programs" / f"{readable}-{digest}.token"


@contextmanager
def token_file(path: Path) -> Iterator[TextIO]:
    """Open and locked, for two processes with one account would both play its games."""
    with ExitStack() as stack:
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
            file = stack.enter_context(os.fdopen(descriptor, "r+", errors="replace"))
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if not (path.is_file() and _TOKEN.fullmatch(_token_in(file))):
                raise StartupError(f"{path} holds something that is not a token.")
            os.fchmod(descriptor, 0o600)
        except BlockingIOError:
            raise StartupError(f"Another `hedgerun connect` is using {path}.") from None
        except OSError as fault:
            raise StartupError(f"Cannot keep a token in {path}: {fault.strerror}.") from None
        yield file


async def token_of(options: Options, file: TextIO) -> str:
    """The file's, or a new account's if it is empty."""
    if token := _token_in(file):
        return token
    async with Client(options.url, patience=_SIGN_UP_SECONDS) as client:
        try:
            token = (await client.sign_up(options.name, program=True)).token
        except ApiError as refusal:
            if refusal.code != "not_found":
                raise
            raise StartupError(f"There is no Hedgerun server at {options.url}.") from None
    try:
        print(token, file=file, flush=True)
        os.fsync(file.fileno())
    except OSError as fault:
        raise StartupError(f"Cannot keep the token: {fault.strerror}.") from None
    report("There was no token, so this is a new account. Keep a copy of its token's file.")
    return token


async def sign_in(client: Client, name: str, path: Path) -> Profile:
    try:
        me = await client.me()
    except ApiError as refusal:
        if refusal.code != "unauthorized":
            raise
        raise StartupError(
            f"The server does not know the token in {path}. To start a new account, delete it."
        ) from None
    if not me.program:
        raise StartupError(f"The token in {path} is a person's. A program needs its own account.")
    if me.name != name and me.name_locked:
        report(f"The operator has named this program {me.name}.")
    elif me.name != name:
        return await client.rename(name)
    return me


def _token_in(file: TextIO) -> str:
    file.seek(0)
    return file.read(_LONGEST_TOKEN).removeprefix("\ufeff").strip()
