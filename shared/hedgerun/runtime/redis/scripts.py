"""Lua scripts, kept in files beside the code that runs them."""

import hashlib
from importlib import resources


class Script:
    """One or more files of a package, joined: Redis has no other way to share Lua code."""

    def __init__(self, package: str, *files: str) -> None:
        folder = resources.files(package)
        self.source = "\n".join(folder.joinpath(name).read_text("utf-8") for name in files)
        self.sha = hashlib.sha1(self.source.encode(), usedforsecurity=False).hexdigest()
