"""A real Caddy on loopback, as an operator's own proxy."""

import shutil
import socket

import pytest

from tests.support.processes import Process


class Caddy(Process):
    """`site` is what a Caddyfile has between the braces of one site."""

    def __init__(self, folder, port, site):
        program = shutil.which("caddy") or pytest.skip("needs caddy")
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        file = folder / "Caddyfile"
        options = "admin off\ngrace_period 1s\ndefault_bind 127.0.0.1"
        file.write_text(f"{{\n{options}\n}}\nhttp://:{port} {{\n{site}\n}}\n")
        super().__init__([program, "run", "--config", file], {"HOME": str(folder)})

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
