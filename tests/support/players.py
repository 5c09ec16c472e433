"""Playing through the client, as tests do again and again."""

import asyncio
import time

import pytest

from hedgerun.client import ApiError, Ended, Moved, Prompt, Snapshot
from tests.support.games import position_after

PATIENCE_SECONDS = 30


def position_of(game):
    return position_after(" ".join(game.moves), game.variant, game.starter)


async def play_to_the_end(client, game_id, *, msgpack=False):
    """Race to the goal over a socket, in every seat that the player has. Returns the game."""
    async with client.socket(msgpack=msgpack) as socket:
        await socket.watch(game_id, prompts=True)
        async for message in socket:
            match message:
                case Snapshot(game=game):
                    position = position_of(game)
                    if game.result:
                        break
                case Moved(move=move):
                    position = position.play(move)
                case Prompt(ply=ply, legal=legal):
                    move = position.nearest_step() if position.pawn_moves() else legal[0]
                    await socket.move(game_id, ply, move)
                case Ended():
                    break
    return await client.game(game_id)


async def eventually(ask, seconds=PATIENCE_SECONDS, *, pause_seconds=0.02):
    """The first answer of an async function that is true."""
    give_up_at = time.monotonic() + seconds
    while not (answer := await ask()):
        assert time.monotonic() < give_up_at, "It never became true."
        await asyncio.sleep(pause_seconds)
    return answer


async def until_online(node, player, is_online=True):
    async def ask():
        return bool(await node.storage.lobby.reader().online([player.id])) == is_online

    await eventually(ask)


async def game_when(client, game_id, condition):
    async def ask():
        game = await client.game(game_id)
        return game if condition(game) else None

    return await eventually(ask)


async def next_of(socket, kind, condition=lambda _: True):
    """The next message of a kind from the client's socket, passing over the others."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        async for message in socket:
            if isinstance(message, kind) and condition(message):
                return message
    return None


async def refusal(request):
    with pytest.raises(ApiError) as refused:
        await request
    assert refused.value.detail.endswith("."), "A detail is a sentence."
    return refused.value


async def code_of(request):
    return (await refusal(request)).code
