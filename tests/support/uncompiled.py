"""Importing this first makes a process run Hedgerun's sources, as it would with no compiler.

It is also a pytest plugin: `pytest -p tests.support.uncompiled`.
"""

import sys
from importlib.machinery import FileFinder, SourceFileLoader

from tests.support.compiled import TYPE_FILES

for folder in {str(path.resolve().parent) for path in TYPE_FILES}:
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
