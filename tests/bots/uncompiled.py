"""Importing this first makes a process run the engine's sources, as it would with no compiler.

It is also a pytest plugin: `pytest -p tests.bots.uncompiled tests/bots`.
"""

import sys
from importlib.machinery import FileFinder, SourceFileLoader

import hedgerun.bots

for folder in hedgerun.bots.__path__:
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
