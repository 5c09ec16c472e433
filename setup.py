"""Compile the engine: every module of `hedgerun.bots` that has a .pxd beside it.

The extensions are optional, so with no compiler the same files install as plain Python.
"""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

ROOT = Path("services/bots")

extensions = cythonize(
    [
        Extension(
            f"hedgerun.bots.{types.stem}",
            [str(types.with_suffix(".py"))],
            # Fused multiply-adds round differently, and a seed should give one game everywhere.
            extra_compile_args=["-O3", "-g0", "-ffp-contract=off"],
        )
        for types in sorted(ROOT.glob("hedgerun/bots/*.pxd"))
    ],
    build_dir="build/cython",
    include_path=[str(ROOT)],
    compiler_directives={
        "language_level": 3,
        "annotation_typing": False,  # the annotations are for mypy; C types are in the .pxd
        "boundscheck": False,
        "wraparound": False,
        "initializedcheck": False,
        "cdivision": True,
        "cpow": True,
        "auto_pickle": False,
    },
)
for extension in extensions:
    extension.optional = True  # cythonize does not carry this over

setup(ext_modules=extensions)
