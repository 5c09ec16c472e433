"""The modules that an install must compile: each one with a .pxd beside it, at any depth."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
TYPE_FILES = sorted(path for top in ("shared", "services") for path in (ROOT / top).rglob("*.pxd"))
MODULES = [
    "hedgerun." + path.with_suffix("").as_posix().rpartition("/hedgerun/")[2].replace("/", ".")
    for path in TYPE_FILES
]
# A program that prints the kinds of file that those modules are loaded from.
PRINT_SUFFIXES = f"""
from importlib import import_module

print({{import_module(name).__file__.rpartition(".")[2] for name in {MODULES}}})
"""
