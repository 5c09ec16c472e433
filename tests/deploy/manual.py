"""The commands of docs/operations.md, read from that page and carried out."""

import re
import shlex

import pytest

from tests.deploy.stack import ROOT


def script_under(heading):
    section = (ROOT / "docs/operations.md").read_text().partition(f"# {heading}\n")[2]
    return re.search(r"(?s)```sh\n(.*?)```", section)[1]


def commands_under(heading):
    return list(map(shlex.split, re.split(r"&&\s*|\n", script_under(heading).strip())))


def follow(stack, commands):
    for command in commands:
        match command:
            case ["mv", source, target]:
                (stack.folder / source).rename(stack.folder / target)
            case ["docker", "compose", "stop", *names]:
                stack.stop(*names)
            case ["docker", "compose", "up", "-d", "--wait", *names]:
                stack.up(*names)
            case ["docker", "compose", "start", *names]:
                stack.up(*names)
            case ["docker", "compose", "exec", "-T", name, *words]:
                assert stack.containers[name][0].is_running
                _run(stack, name, words)
            case ["docker", "compose", "run", "--rm", "-T", name, *words]:
                _run(stack, name, words)
            case _:
                pytest.fail(f"This test cannot follow: {shlex.join(command)}")


def _run(stack, name, words):
    container = stack.containers[name][0]
    match words:
        case [*command, ">", file]:
            with (stack.folder / file).open("wb") as output:
                container.run(command, stdout=output, check=True)
        case [*command, "<", file]:
            with (stack.folder / file).open("rb") as source:
                container.run(command, stdin=source, check=True)
        case _:
            container.run(words, check=True)
