"""Compile every module that has a .pxd beside it: the engine, and the path of a move.

The extensions are optional, so where they cannot be built the same files install as plain Python.
With HEDGERUN_COMPILE=off they always do.
"""

import gc
import os
import shlex
import subprocess
import sys
import sysconfig
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOTS = [Path("shared"), *sorted(Path("services").iterdir())]
ENGINE = Path("services/bots")
# Cython's code for memory views takes seconds to compile, so the engine's modules share one copy.
MEMORY_VIEWS = "hedgerun.bots.engine._memory_views"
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
        self._finished = count(1)
        # The largest go first, so that every core has work until the end.
        self.extensions.sort(key=lambda one: -Path(one.sources[0]).stat().st_size)
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        if not all(path.exists() for path in built):
            print("warning: a module did not compile, so all run as Python.", file=sys.stderr)
            for path in built:
                path.unlink(missing_ok=True)

    def build_extension(self, extension: Extension) -> None:
        built = Path(self.get_ext_fullpath(extension.name))
        if built.exists() and built.stat().st_mtime > Path(extension.sources[0]).stat().st_mtime:
            next(self._finished)
            return
        built.unlink(missing_ok=True)  # or a failure would leave the old code in use
        super().build_extension(extension)
        print(f"Compiled {next(self._finished)} of {len(self.extensions)} modules.", flush=True)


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
    if os.environ.get("HEDGERUN_COMPILE") == "off":
        return []
    if cause := obstacle():
        print(f"warning: {cause}, so Hedgerun installs as plain Python.", file=sys.stderr)
        return []
    gc.disable()  # Cython keeps most of what it makes, and is faster without the search for garbage
    # The service's modules mostly call into Python, and -O2 would take twice as long to compile.
    service = [one for root in ROOTS if root != ENGINE for one in modules_under(root, "-O1")]
    memory_views = Extension(MEMORY_VIEWS, ["_memory_views.c"], extra_compile_args=flags("-O1"))
    return [
        *translated(service, compiler_directives=CHECKED),
        *translated(
            [*modules_under(ENGINE, "-O3"), memory_views],
            compiler_directives=UNCHECKED,
            shared_utility_qualified_name=MEMORY_VIEWS,
        ),
    ]


def flags(optimisation: str) -> list[str]:
    return [
        optimisation,
        "-g0",
        *shlex.split(os.environ.get("CFLAGS", "")),
        # Fused multiply-adds round differently, and a seed should give one game everywhere.
        "-ffp-contract=off",
        "-fno-plt",  # calls into Python are most of this code, and each saves a jump
    ]


def modules_under(root: Path, optimisation: str) -> list[Extension]:
    return [
        Extension(
            ".".join(types.relative_to(root).with_suffix("").parts),
            [str(types.with_suffix(".py"))],
            extra_compile_args=flags(optimisation),
        )
        for types in sorted(root.rglob("*.pxd"))
    ]


def translated(modules: list[Extension], **options: object) -> list[Extension]:
    """The same modules, with C files as their sources."""
    extensions = cythonize(
        modules,
        build_dir="build/cython",
        include_path=[str(root) for root in ROOTS],
        cache="CYTHON_CACHE_DIR" in os.environ,
        quiet=True,
        **options,
    )
    for extension in extensions:
        extension.optional = True  # cythonize does not carry this over
    return extensions


setup(
    ext_modules=all_extensions(),
    cmdclass={"build_ext": AllOrNothing},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
