"""Redis as others run it: with commands hidden, and with users who may do only some things."""

import re
from pathlib import Path

import pytest
from structlog.testing import capture_logs

import hedgerun.runtime
import hedgerun.storage
from hedgerun.cli.wiring import connected
from hedgerun.runtime.errors import StartupError
from hedgerun.runtime.process.metrics import ProcessMetrics
from hedgerun.settings import Settings
from hedgerun.storage.live.permissions import PERMISSIONS
from tests.support.players import play_to_the_end
from tests.support.processes import RedisServer
from tests.support.world import World

MANUAL = (Path(__file__).parents[2] / "docs/operations.md").read_text()
RULES = re.search(r"ACL SETUSER hedgerun on >PASSWORD (.*)", MANUAL)[1]


async def warnings_at_start(url, **settings):
    with capture_logs() as lines:
        async with connected(Settings(**settings), url, ProcessMetrics()):
            return [line["event"] for line in lines]


def as_user(server, rules):
    server.call("ACL", "SETUSER", "ada", "reset", "on", ">secret", *rules.split())
    return server.url.replace("//", "//ada:secret@")


@pytest.mark.parametrize(
    ("options", "hidden", "warnings"),
    [
        ("--appendonly yes --appendfsync always", "", []),
        ("--appendonly yes --appendfsync everysec", "", ["writes can be lost"]),
        ("--appendonly no --rename-command CONFIG x", "", ["writes can be lost"]),
        ("--appendonly no", "-config", ["writes can be lost"]),
        ("--appendonly no", "-info", ["maxmemory-policy is", "writes can be lost"]),
        ("--appendonly yes", "-config", ["hides its settings: make sure of append"]),
        ("--maxmemory-policy volatile-lru", "-config", ["may evict", "writes can be lost"]),
        ("--appendonly no", "-config -info", ["maxmemory-policy is", "make sure of append"]),
    ],
)
async def test_it_warns_of_what_it_sees_and_of_what_it_cannot_see(
    needs_redis, tmp_path, options, hidden, warnings
):
    with RedisServer(tmp_path, *options.split()) as server:
        lines = await warnings_at_start(as_user(server, f"~* &* +@all {hidden}"))
    assert len(lines) == len(warnings)
    assert all(words in line for words, line in zip(warnings, lines, strict=True))


async def test_memory_needs_no_warning():
    assert await warnings_at_start("memory://") == []


@pytest.mark.parametrize("replicas", [0, 1])
async def test_it_warns_if_a_failover_could_lose_writes(shared_cluster, replicas):
    lines = await warnings_at_start(shared_cluster.url, wait_for_replicas=replicas)
    assert any("in a failover" in line for line in lines) == (replicas == 0)


@pytest.mark.parametrize("kind", ["shared_redis", "shared_cluster"])
@pytest.mark.parametrize(
    ("rules", "lack"),
    [
        ("~* +@all", "publish on its channels"),
        ("~* &other:* +@all", "publish on its channels"),
        ("~* &* +@all -ssubscribe", "run SSUBSCRIBE."),
        ("~* &* +@all -xgroup -zadd", "run XGROUP CREATE, ZADD."),
        ("%R~* &* +@all", "work"),
        ("~other:* &* +@all", "work"),
        ("~* &* +@all -@scripting", "eval"),
        ("~* &* +@all -@stream", "and more."),
    ],
)
async def test_a_user_who_lacks_a_permission_is_refused_in_one_line(request, kind, rules, lack):
    with pytest.raises(StartupError) as refused:
        await warnings_at_start(as_user(request.getfixturevalue(kind), rules))
    (line,) = str(refused.value).splitlines()
    assert lack in line
    assert line.endswith(f"Give it the ACL rules {RULES}")


@pytest.mark.parametrize("kind", ["shared_redis", "shared_cluster"])
async def test_the_manuals_user_can_play_a_game_across_nodes(request, kind):
    server = request.getfixturevalue(kind)
    server.call("FLUSHALL")
    await warnings_at_start(url := as_user(server, RULES))
    server.call("ACL", "LOG", "RESET")
    async with World(url) as world:
        await world.node()
        ada = await world.player()
        game = await ada.play_on_one_device("pointrush-2")
        watcher = await world.watching(game, node=await world.node("game"))
        await ada.move(game.id, 0, "f2")
        await watcher.expect("moved")
        await play_to_the_end(ada, game.id)
    assert server.call("ACL", "LOG") == []


def test_the_list_of_permissions_has_every_command_in_the_source(shared_redis):
    folders = [Path(package.__file__).parent for package in (hedgerun.runtime, hedgerun.storage)]
    files = [file for one in folders for kind in ("*.py", "*.lua") for file in one.rglob(kind)]
    source = "".join(file.read_text() for file in files if file.name != "permissions.py")
    known = {name.decode().upper() for name in shared_redis.call("COMMAND LIST")}
    optional = {"INFO", "CONFIG"}

    used = set(re.findall(r"""["']([A-Z]+)["']""", source)) & known - optional
    assert {"ZADD", "SSUBSCRIBE"} <= used
    unlisted = used - {command.split()[0] for command in PERMISSIONS.commands}
    assert not unlisted, "Add these to storage/permissions.py."


async def test_an_option_that_redis_py_does_not_know_stops_the_start(shared_redis):
    with pytest.raises(StartupError, match="HEDGERUN_REDIS_URL cannot be read"):
        await warnings_at_start(f"{shared_redis.url}?pasword=secret")
