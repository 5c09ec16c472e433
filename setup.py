"""Compile every module that has a .pxd beside it: the engine, and the path of a move.

The extensions are optional, so where they cannot be built the same files install as plain Python.
"""

import os
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOTS = [Path("shared"), *sorted(Path("services").iterdir())]
ENGINE = Path("services/bots")
# The annotations are for mypy. C types are in the .pxd. Without `binding`, calls cost less.
CHECKED = {"language_level": 3, "annotation_typing": False, "nonecheck": True, "binding": False}
# Only the engine gives up Python's checks: it sees nothing but positions that the core has made.
UNCHECKED = CHECKED | {
    "nonecheck": False,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "cpow": True,
    "auto_pickle": False,
}


class AllOrNothing(build_ext):
    """A compiled module expects the C types of those that it imports, so none can stand alone."""

    def build_extensions(self) -> None:
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        if not all(path.exists() for path in built):
            for path in built:
                path.unlink(missing_ok=True)


def obstacle() -> str | None:
    """Why nothing can be compiled here, if that is so."""
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    command = shlex.split(f"{compiler} {os.environ.get('CFLAGS', '')}")
    trials = {
        "int number;": "there is no working C compiler",
        "unsigned __int128 board;": "the C compiler has no 128-bit integers",
    }
    with TemporaryDirectory() as folder:
        source = Path(folder, "trial.c")
        for text, cause in trials.items():
            source.write_text(text)
            arguments = [*command, "-c", source, "-o", source.with_suffix(".o")]
            try:
                subprocess.run(arguments, capture_output=True, check=True)
            except (OSError, subprocess.CalledProcessError):
                return cause
    return None


def all_extensions() -> list[Extension]:
    if cause := obstacle():
        print(f"warning: {cause}, so Hedgerun installs as plain Python.", file=sys.stderr)
        return []
    return [extension for root in ROOTS for extension in extensions_under(root)]


def extensions_under(root: Path) -> list[Extension]:
    flags = ["-O3" if root == ENGINE else "-O2", "-g0", *shlex.split(os.environ.get("CFLAGS", ""))]
    # Fused multiply-adds round differently, and a seed should give one game everywhere.
    flags.append("-ffp-contract=off")
    flags.append("-fno-plt")  # calls into Python are most of this code, and each saves a jump
    modules = [types.with_suffix("") for types in sorted(root.rglob("*.pxd"))]
    extensions = cythonize(
        [
            Extension(
                ".".join(path.relative_to(root).parts), [f"{path}.py"], extra_compile_args=flags
            )
            for path in modules
        ],
        build_dir="build/cython",
        # Cython keeps the first call's path for finding out which .pxd files a module uses.
        include_path=[str(root) for root in ROOTS],
        cache="CYTHON_CACHE_DIR" in os.environ,
        compiler_directives=UNCHECKED if root == ENGINE else CHECKED,
    )
    for extension in extensions:
        extension.optional = True  # cythonize does not carry this over
    return extensions


setup(
    ext_modules=all_extensions(),
    cmdclass={"build_ext": AllOrNothing},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
