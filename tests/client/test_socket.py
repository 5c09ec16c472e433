import asyncio

import pytest

from hedgerun.client import Client, Moved, Prompt, Snapshot
from tests.support.players import code_of, game_when, next_of
from tests.support.proxy import Proxy


@pytest.fixture
async def on_a_train(world):
    """A player whose connection the test can cut, and the same player on a sound one."""
    ada = await world.player()
    with Proxy(world.nodes[0].port) as proxy:
        async with Client(proxy.url, ada.token) as travelling:
            yield travelling, ada, proxy


@pytest.mark.parametrize("msgpack", [False, True])
async def test_it_reconnects_and_resumes_with_nothing_missed_or_repeated(on_a_train, msgpack):
    travelling, ada, proxy = on_a_train
    game = await ada.play_on_one_device("pointrush-2")
    async with travelling.socket(msgpack=msgpack) as socket:
        await socket.watch(game.id, prompts=True)
        await socket.move(game.id, 0, "f2")

        proxy.cut(refuse=True)
        await ada.move(game.id, 1, "f10"), await ada.move(game.id, 2, "f3")
        proxy.restore()

        assert (await next_of(socket, Snapshot)).game.seq == 0
        assert [(await next_of(socket, Moved)).seq for _ in range(3)] == [1, 2, 3]
        assert (await next_of(socket, Prompt)).ply == 3


async def test_a_move_whose_answer_is_lost_is_sent_again_and_played_once(on_a_train):
    travelling, ada, proxy = on_a_train
    game = await ada.play_on_one_device("pointrush-2")
    async with travelling.socket() as socket:
        proxy.stall("down")
        moving = asyncio.create_task(socket.move(game.id, 0, "f2"))
        await game_when(ada, game.id, lambda game: game.ply == 1)
        assert not moving.done()

        proxy.cut()
        proxy.restore()

        await moving
        assert (await ada.game(game.id)).moves == ["f2"]


async def test_a_refusal_is_raised_and_the_socket_goes_on(world):
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    async with ada.socket() as socket:
        assert await code_of(socket.watch("nowhere")) == "unknown_game"
        assert await code_of(socket.move(game.id, 0, "f5")) == "illegal_step"
        await socket.move(game.id, 0, "f2")
    impostor = await world.client(token="wrong")
    assert await code_of(impostor.socket().__aenter__()) == "unauthorized"


async def test_past_its_patience_it_raises_a_connection_error(world):
    ada = await world.player(patience=0.1)
    async with ada.socket() as socket:
        await world.nodes[0].stop()
        with pytest.raises(ConnectionError):
            await anext(socket)
    with pytest.raises(ConnectionError):
        await ada.me()


@pytest.mark.parametrize("msgpack", [False, True])
async def test_a_request_too_large_for_the_server_to_read_is_refused(world, msgpack):
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-2")
    async with ada.socket(msgpack=msgpack) as socket:
        moves = socket.move(game.id, 0, "f2"), code_of(socket.move(game.id, 1, "f" * 5000))
        answers = await asyncio.gather(*moves, socket.move(game.id, 1, "f10"))
        assert answers == [None, "too_large", None]
