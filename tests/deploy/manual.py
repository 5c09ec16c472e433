"""The commands of docs/operations.md, run by a real shell. Its `docker` drives a `Stack`."""

import json
import os
import re
import shlex
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.deploy.stack import PATH, ROOT

# It hands its arguments and its standard files to the test, and exits as it is told.
_DOCKER = f"""#!{sys.executable} -IS
import json, socket, sys
with socket.socket(socket.AF_UNIX) as test:
    test.connect(sys.argv[0] + ".sock")
    socket.send_fds(test, [json.dumps(sys.argv[1:]).encode()], [0, 1, 2])
    sys.exit(test.recv(1)[0])
"""


def script_under(heading):
    section = (ROOT / "docs/operations.md").read_text().partition(f"# {heading}\n")[2]
    return next(code for code in re.findall(r"(?s)```sh\n(.*?)```", section) if _is_compose(code))


def _is_compose(code):
    return "docker compose" in code or "deploy/" in code


def follow(stack, script, after_each=lambda: None):
    """Returns the script's exit code."""
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
        (docker := Path(folder, "docker")).write_text(_DOCKER)
        docker.chmod(0o755)
        listener.bind(f"{docker}.sock")
        listener.listen()
        listener.settimeout(0.02)
        env = {"PATH": f"{folder}{os.pathsep}{PATH}"}
        shell = subprocess.Popen(["sh", "-ec", script], cwd=stack.folder, env=env)
        while shell.poll() is None:
            try:
                caller, _ = listener.accept()
            except TimeoutError:
                continue
            with caller:
                arguments, files, *_ = socket.recv_fds(caller, 4_096, 3)
                code = _docker(stack, json.loads(arguments), files)
                for file in files:
                    os.close(file)
                after_each()
                caller.send(bytes([code]))
        return shell.returncode


def _docker(stack, arguments, files):
    streams = dict(zip(("stdin", "stdout", "stderr"), files, strict=True))
    match arguments:
        case ["compose", "stop", *names]:
            stack.stop(*names)
        case ["compose", "up", "-d", "--wait", *names]:
            stack.up(*names)
        case ["compose", "exec", "-T", name, *words]:
            assert stack.containers[name][0].is_running
            return stack.containers[name][0].run(words, **streams).returncode
        case ["compose", "run", "--rm", "-T", name, *words]:
            return stack.containers[name][0].run(words, **streams).returncode
        case _:
            pytest.fail(f"This test cannot follow: docker {shlex.join(arguments)}")
    return 0
