"""`hedgerun connect`, as a process, against a server and its players."""

import asyncio
import signal
import socket
import stat

import psutil
import pytest

from hedgerun.cli.main import main
from hedgerun.client import Matched
from hedgerun.protocol.limits import SOCKETS_PER_PLAYER
from tests.support.connected import RACER, Connected, walker
from tests.support.players import eventually, game_when, play_to_the_end
from tests.support.world import SERVER_KEY


async def answered(person, challenge):
    async def ask():
        now = await person.read_challenge(challenge.id)
        return now if now.status != "open" else None

    return await eventually(ask)


async def seated(world, program, *, starter=0, seat=0, variant="wallrush-2", **options):
    """A new person, and their game against the program, which has `seat`."""
    person, admin = await world.player("Ada"), await world.admin()
    players = [program.id, person.id][:: -1 if seat else 1]
    return person, await admin.create_game(variant, players, starter=starter, **options)


@pytest.fixture
async def node(world):
    return await world.node(server_key=SERVER_KEY, ladder_games=0)


async def test_it_takes_the_challenges_that_it_was_told_to_and_declines_the_others(world, connect):
    robot = await connect("--speed", "standard", engine=RACER)
    ada = await world.player("Ada")

    for variant, clock in (("pointrush-2", {}), ("wallrush-2", {"turn_seconds": 5})):
        made = await ada.challenge(variant, to=robot.id, **clock)
        assert (await answered(ada, made)).status == "declined"
    taken = await answered(ada, await ada.challenge(to=robot.id, rated=True))
    game = await play_to_the_end(ada, taken.game)

    assert (game.result.reason, game.rated) == ("goal", True)
    assert [seat.program for seat in game.seats if seat.player == robot.id] == [True]
    await robot.says("(goal)")
    assert "the engine" not in robot.output


async def test_an_engine_that_assumes_seat_0_starts_gets_the_board_turned_round(
    world, node, connect, tmp_path
):
    told = tmp_path / "told"
    robot = await connect(engine=f"sh -c 'tee {told} | {RACER}'")
    ada, game = await seated(world, robot, starter=1)

    await ada.move(game.id, 0, "a1h")
    game = await game_when(ada, game.id, lambda game: game.ply == 2)

    async def is_written():  # tee passes a line on before it writes it to its file
        return "go" in told.read_text()

    await eventually(is_written)
    assert game.moves == ["a1h", "e2"]
    assert told.read_text().splitlines() == ["position h8h", "go 1"]


async def test_an_engine_that_asks_is_told_its_clocks(world, node, connect, tmp_path):
    told = tmp_path / "told"
    robot = await connect("--seconds", "99", engine=walker(f"echo $rest >{told}", "clocks"))
    ada, game = await seated(world, robot, bank_seconds=200, increment_seconds=5)

    await game_when(ada, game.id, lambda game: game.ply == 1)

    seconds, *pairs = told.read_text().split()
    clocks = dict(zip(pairs[::2], map(float, pairs[1::2]), strict=True))
    assert (clocks["increment"], clocks["rival"]) == (5, 200)
    assert 170 < clocks["turn"] == clocks["bank"] <= 200
    assert 10 < float(seconds) <= 14


@pytest.mark.parametrize(
    ("fault", "told"),
    [("exit 3", "exited with status 3"), ("echo bestmove a9", "not a legal move after `position`")],
)
async def test_an_engine_that_fails_once_is_started_again(
    world, node, connect, tmp_path, fault, told
):
    first_time = f"if mkdir {tmp_path}/failed; then {fault}; fi; echo bestmove d1"
    robot = await connect(engine=walker(first_time))
    ada, game = await seated(world, robot)

    game = await game_when(ada, game.id, lambda game: game.ply == 1)

    assert game.moves == ["d1"]
    assert told in robot.output


async def test_a_move_is_made_in_time_for_an_engine_that_hangs(world, connect):
    await world.node(server_key=SERVER_KEY, turn_seconds=1, grace_seconds=60)
    robot = await connect(engine=walker("sleep 600"))
    ada, game = await seated(world, robot)

    await game_when(ada, game.id, lambda game: game.ply == 1)

    assert [(one.move, one.by) for one in await ada.events(game.id)] == [("e2", "player")]
    assert "did not answer" in robot.output


async def test_it_resigns_for_an_engine_that_keeps_failing_and_stays_online(world, node, connect):
    robot = await connect(engine=walker("exit 1"))
    ada, game = await seated(world, robot)

    game = await play_to_the_end(ada, game.id)

    assert (game.result.winner, game.result.reason, game.ply) == (1, "resigned", 4)
    assert (await answered(ada, await ada.challenge(to=robot.id))).status == "accepted"


async def test_it_plays_on_after_its_own_restart_and_the_servers(world, node, connect, tmp_path):
    robot = await connect()
    ada, game = await seated(world, robot)
    await game_when(ada, game.id, lambda game: game.ply == 1)
    (token,) = (tmp_path / "programs").iterdir()
    assert stat.S_IMODE(token.stat().st_mode) == 0o600
    assert token.read_text().strip() not in robot.output
    assert robot.output.count("a new account") == 1

    robot.kill()
    await ada.move(game.id, 1, "d9")
    first_id = robot.id
    assert (await robot.come_online()).id == first_id
    await game_when(ada, game.id, lambda game: game.ply == 3)

    await node.stop()
    await world.node(port=node.port)
    ada = await world.client(token=ada.token, patience=30)
    await ada.move(game.id, 3, "d8")
    game = await game_when(ada, game.id, lambda game: game.ply == 5)
    assert game.moves == ["e2", "d9", "e3", "d8", "e4"]


async def test_told_twice_that_a_game_has_begun_it_plays_it_once(world, node, connect, tmp_path):
    robot = await connect(engine=walker(f"echo $$ $ply >>{tmp_path}/asked"))
    ada, game = await seated(world, robot)
    for ply, move in ((1, "d9"), (3, "d8")):
        await node.storage.lobby.change(lambda edit: told(edit, robot, Matched(game=game.id)))
        await game_when(ada, game.id, lambda game, ply=ply: game.ply == ply)
        await ada.move(game.id, ply, move)
    await game_when(ada, game.id, lambda game: game.ply == 5)

    processes, plies = zip(
        *map(str.split, (tmp_path / "asked").read_text().splitlines()), strict=True
    )
    assert (len(set(processes)), plies) == (1, ("0", "2", "4"))


async def told(edit, program, message):
    edit.notify([program.id], message)


async def test_it_moves_in_more_games_than_a_player_may_have_sockets(world, node, connect):
    robot = await connect("--games", "21")
    tables = [await seated(world, robot) for _ in range(SOCKETS_PER_PLAYER + 1)]

    for ada, game in tables:
        await game_when(ada, game.id, lambda game: game.ply == 1)
        await ada.move(game.id, 1, "d9")
    for ada, game in tables:
        await game_when(ada, game.id, lambda game: game.ply == 3)


async def test_when_it_is_full_a_challenge_waits_and_a_person_goes_first(world, node, connect):
    robot = await connect("--games", "1")
    ada, game = await seated(world, robot)
    await game_when(ada, game.id, lambda game: game.ply == 1)
    bo, cy, other = await world.player(), await world.player(), await world.client()
    await other.sign_up(program=True)
    of_a_person, of_a_program = await bo.challenge(to=robot.id), await other.challenge(to=robot.id)

    daily = await cy.challenge(to=robot.id, turn_seconds=86_400)
    assert (await answered(cy, daily)).status == "accepted"
    assert (await bo.read_challenge(of_a_person.id)).status == "open"
    await ada.resign(game.id)

    assert (await answered(bo, of_a_person)).status == "accepted"
    assert (await other.read_challenge(of_a_program.id)).status == "open"


async def test_ctrl_c_finishes_the_games_in_play_and_takes_no_more(world, node, connect):
    robot = await connect()
    ada, game = await seated(world, robot)
    await robot.says("Playing Ada")

    robot.process.send_signal(signal.SIGINT)
    await robot.says("Finishing")
    assert (await answered(ada, await ada.challenge(to=robot.id))).status == "declined"
    for ply, move in enumerate(["d9", "d8", "d7", "d6", "d5", "d4", "d3"]):
        await game_when(ada, game.id, lambda game, ply=ply: game.ply == 2 * ply + 1)
        await ada.move(game.id, 2 * ply + 1, move)

    assert await robot.exit_status() == 0
    assert "Won against Ada (goal)" in robot.output


async def test_a_second_ctrl_c_stops_at_once_and_ends_the_engine(world, node, connect, tmp_path):
    pid = tmp_path / "pid"
    robot = await connect("--seconds", "50", engine=walker(f"echo $$ >{pid}; sleep 600"))
    await seated(world, robot, turn_seconds=600)

    async def thinking():
        return pid.exists() and pid.read_text()

    engine = int(await eventually(thinking))
    robot.process.send_signal(signal.SIGINT)
    await robot.says("Finishing")
    robot.process.send_signal(signal.SIGINT)

    assert await robot.exit_status() == 130
    assert not psutil.pid_exists(engine)
    assert "Traceback" not in robot.output


async def test_two_that_seek_play_a_rated_game_and_leave_people_alone(world, node, connect):
    ada = await world.player()
    await world.wire(ada)
    one = await connect("--seek", name="One")
    other = await connect("--seek", name="Other")

    await one.says("against Other (goal)")

    async def ladder():
        return {row.id for row in await ada.leaderboard("wallrush-2", programs=True)}

    assert await eventually(ladder) == {one.id, other.id}
    assert (await ada.challenges()).incoming == []


async def test_one_that_seeks_alone_plays_the_level_nearest_to_its_rating(world, connect):
    await world.node()
    robot = await connect("--seek")

    await robot.says("Playing Normal")


async def test_a_token_file_that_cannot_be_used_is_named_and_left_as_it_is(
    world, connect, tmp_path
):
    file = tmp_path / "token"
    await connect("--token-file", file)
    person = await world.player()
    cases = {
        "is using": (file, file.read_text()),
        "is a person's": (tmp_path / "a", person.token),
        "does not know": (tmp_path / "b", "0" * 20 + ".gone"),
        "not a token": (tmp_path / "c", "Dear diary,\ntoday"),
    }

    async def check(cause, path, text):
        path.write_text(text)
        refused = Connected(world.nodes[0].url, tmp_path, "--token-file", path).launch()
        assert await refused.exit_status() == 1
        assert cause in refused.output
        assert str(path) in refused.output
        assert path.read_text() == text

    await asyncio.gather(*(check(cause, *case) for cause, case in cases.items()))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--engine", "no-such-engine"], "there is no program"),
        (["--variant", "pointrush-3"], "is not wallrush-2 or pointrush-2"),
        (["--games", "0"], "from 1 to 50"),
        (["--seconds", "nan"], "not a number of seconds"),
        (["--name", " "], "cannot be blank"),
    ],
)
def test_a_wrong_flag_is_refused_with_its_cause(flags, cause, capsys):
    with pytest.raises(SystemExit):
        main(["connect", "127.0.0.1:1", "--engine", "sh", "--name", "Robot", *flags])
    assert cause in capsys.readouterr().err


def test_an_engine_that_cannot_start_is_named_before_any_game_is_lost(tmp_path, capfd):
    token = tmp_path / "token"
    flags = ["--engine", f"sh {tmp_path}/mistyped.sh", "--name", "R", "--token-file", str(token)]
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert main(["connect", f"127.0.0.1:{unused.getsockname()[1]}", *flags]) == 1
    said = capfd.readouterr().err
    assert ("mistyped.sh" in said, "exited with status" in said) == (True, True), said
    assert not token.exists()


async def test_an_address_with_no_api_is_named(world, node, tmp_path):
    refused = Connected(f"{node.url}/lobby", tmp_path).launch()
    assert await refused.exit_status() == 1
    assert f"no Hedgerun server at {node.url}/lobby" in refused.output
