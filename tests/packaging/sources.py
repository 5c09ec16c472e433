"""A copy of what an install is built from, with nothing that an earlier build left."""

import shutil

from tests.support.compiled import ROOT

_FILES = ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE", ".gitignore")
_BUILT = shutil.ignore_patterns("*.so", "__pycache__", "node_modules")


def copy_sources(folder):
    for name in ("shared", "services"):
        shutil.copytree(ROOT / name, folder / name, ignore=_BUILT)
    for name in _FILES:
        shutil.copy(ROOT / name, folder)
