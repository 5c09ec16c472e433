"""One source, with or without a compiler."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from tests.packaging.sources import copy_sources
from tests.support.compiled import PRINT_SUFFIXES, ROOT

GAMES = """
from hedgerun.bots.matches.arena import Match
from hedgerun.bots.engine.levels import COMPILED
from hedgerun.bots.engine.analysis import best_move
from hedgerun.core import Position

print(COMPILED)
print(Match("wallrush-edge", ("nightmare", "hard", "normal", "easy"), playouts=30).play(0).moves)
print(Match("pointrush-2", ("nightmare", "normal"), playouts=10).play(0).moves)
for variant in ("wallrush-2", "pointrush-3"):
    print(best_move(Position.start(variant), playouts=20))
"""
COMPILER_THAT_FAILS_ONCE = """#!/bin/sh
case "$*" in *maze.c*) exit 1 ;; *-shared* | *-bundle*) touch "$0.linked" ;; esac
while [ "$1" != -o ]; do shift; done
touch "$2"
"""


def python(*arguments, cwd=ROOT, **environment):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_every_module_with_c_types_is_compiled_where_there_is_a_compiler():
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    headers = Path(sysconfig.get_path("include"), "Python.h")
    if not shutil.which(compiler.split()[0]) or not headers.exists():
        pytest.skip("needs a C compiler and Python's headers")
    assert (
        python("-c", "import hedgerun.bots.engine.levels as levels; print(levels.COMPILED)")
        == "True\n"
    )
    assert python("-c", PRINT_SUFFIXES) == "{'so'}\n"


@pytest.mark.long
def test_the_same_tests_pass_uncompiled():
    assert python("-c", "import tests.support.uncompiled" + PRINT_SUFFIXES) == "{'py'}\n"
    plugins = ["-p", "tests.support.uncompiled", "-p", "no:cacheprovider"]
    tests = [
        "tests/bots/test_field.py",
        "tests/core/test_position.py",
        "tests/game/test_socket.py::test_a_move_reaches_every_watcher_and_a_repeat_only_gets_ok",
    ]
    assert " passed" in python("-m", "pytest", "-q", *plugins, *tests)


def test_a_seed_gives_the_same_games_compiled_and_not():
    compiled, *games = python("-c", "import tests.support.uncompiled" + GAMES).splitlines()
    assert compiled == "False"
    assert games == python("-c", GAMES).splitlines()[1:]


@pytest.mark.long
def test_the_source_distribution_builds_a_plain_wheel_if_any_module_fails_to_compile(tmp_path):
    compiler = tmp_path / "cc"
    compiler.write_text(COMPILER_THAT_FAILS_ONCE)
    compiler.chmod(0o755)
    copy_sources(tmp_path)
    # Building the source distribution runs Cython too, and the wheel can use that work.
    cache = os.environ.get("CYTHON_CACHE_DIR", str(tmp_path / "cache"))
    python("-m", "build", "--no-isolation", cwd=tmp_path, CC=str(compiler), CYTHON_CACHE_DIR=cache)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        names = wheel.namelist()
    assert "hedgerun/bots/engine/field.py" in names
    assert not [name for name in names if name.endswith(".so")]
    assert compiler.with_suffix(".linked").exists()


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"CC": "no-such-compiler"}, "there is no working C compiler"),
        ({"CFLAGS": "-D__int128=no_such_type"}, "the C compiler has no 128-bit integers"),
    ],
)
def test_a_machine_that_cannot_compile_the_engine_is_told_why(environment, cause, tmp_path):
    if "CC" not in environment and not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    command = [sys.executable, "setup.py", "build_ext", "--build-lib", tmp_path]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True, check=True
    )
    assert f"{cause}, so Hedgerun installs as plain Python." in done.stderr
    assert list(tmp_path.iterdir()) == []
