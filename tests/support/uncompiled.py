"""Importing this first makes a process run Hedgerun's sources, as it would with no compiler.

It is also a pytest plugin: `pytest -p tests.support.uncompiled`.
"""

import sys
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parents[2]
TYPES = [*ROOT.glob("shared/hedgerun/*/*.pxd"), *ROOT.glob("services/*/hedgerun/*/*.pxd")]

for package in {types.parent.name for types in TYPES}:
    for folder in find_spec(f"hedgerun.{package}").submodule_search_locations:
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
