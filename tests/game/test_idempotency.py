"""A request that is sent again with its `Idempotency-Key` makes nothing twice."""

import asyncio
import secrets
import uuid

import pytest
from sqlalchemy import select, update

from hedgerun.client import Client
from hedgerun.storage.database.tables import links, players
from hedgerun.storage.live import keys
from tests.support.answers import losing_first_answers
from tests.support.players import code_of
from tests.support.world import SERVER_KEY, every_store

BODIES = {
    "games": {"variant": "wallrush-2", "mode": "computer"},
    "rooms": {"variant": "wallrush-2"},
    "challenges": {"variant": "wallrush-2"},
}


async def post(world, path, body, key, player=None, node=0):
    headers = {"Idempotency-Key": key}
    if player:
        headers["Authorization"] = f"Bearer {player.token}"
    url = f"{world.nodes[node].url}/v1/{path}"
    async with world.http.post(url, json=body, headers=headers) as response:
        answer = await response.json()
    return answer | {"made": (answer.get("id") or answer["code"]) if response.ok else None}


async def made_by(player):
    rooms = await player._send("GET", ["rooms"], {})
    games, challenges = await player.live_games(), (await player.challenges()).outgoing
    return len(games), rooms.count(b'"status":"open"'), len(challenges)


@every_store
async def test_racing_repeats_on_two_nodes_make_one_of_each(world):
    node, _ = await world.node(), await world.node()
    key = secrets.token_hex(16)

    async def race(path, body, player=None):
        racing = (post(world, path, body, key, player, n % 2) for n in range(6))
        answers = await asyncio.gather(*racing)
        (made,) = {answer["made"] for answer in answers}
        assert made
        return answers

    sign_ups = await race("players", {})
    tokens = {answer["token"] for answer in sign_ups}
    assert len(tokens) == 6
    for token in tokens:
        ada = await world.client(token=token)
        assert (await ada.me()).name == sign_ups[0]["name"]
    for path, body in BODIES.items():
        await race(path, body, ada)

    assert len(await node.storage.database.rows(select(players.c.id))) == 1
    assert await made_by(ada) == (1, 1, 1)


@pytest.mark.parametrize("path", BODIES)
async def test_a_key_belongs_to_one_player_and_one_accepted_body(world, path):
    admin = await world.admin()
    ada, bo = await world.players(2)
    body = BODIES[path]
    await admin.put_notice("Closing.", drain=True)
    assert (await post(world, path, body | {"clock": False}, "k", ada))["code"] == "unavailable"
    await admin.remove_notice()

    first = await post(world, path, body, "k", ada)
    others = [await post(world, path, body, "k", bo), await post(world, path, body, "l", ada)]
    changed = await post(world, path, body | {"clock": False}, "k", ada)
    await admin.put_notice("Closing.", drain=True)

    assert len({answer["made"] for answer in (first, *others)} - {None}) == 3
    assert changed["cause"] == "idempotency_key_reused"
    assert (await post(world, path, body, "k", ada))["made"] == first["made"]
    assert (await post(world, path, body, "k" * 256, ada))["code"] == "bad_request"


async def test_a_repeat_gives_a_game_as_it_stands_and_finishes_one_that_was_never_created(world):
    node = await world.node()
    ada = await world.player()
    body = BODIES["games"] | {"starter": 0}
    game_id = (await post(world, "games", body, "k", ada))["made"]
    partition = keys.PartitionKeys.of(game_id)
    await node.store.call("DEL", partition.game(game_id), partition.log(game_id))

    assert (await post(world, "games", body, "k", ada))["made"] == game_id
    await ada.move(game_id, 0, "e2"), await ada.leave(game_id)
    again = await post(world, "games", body, "k", ada)
    assert (again["made"], again["moves"], again["status"]) == (game_id, ["e2"], "over")


async def test_a_sign_ups_key_must_have_room_for_128_bits(world):
    await world.node()
    for key in ("round 1", "0123456789abcdef0123456789abcde"):
        assert "128 random bits" in (await post(world, "players", {}, key))["detail"]
    for key in (secrets.token_hex(16), secrets.token_urlsafe(16), str(uuid.uuid4())):
        assert (await post(world, "players", {}, key))["made"]


async def test_a_repeated_sign_up_undoes_no_ban_removal_or_erasure_and_its_key_expires(world):
    node = await world.node(server_key=SERVER_KEY)
    admin, database, key = await world.admin(), node.storage.database, secrets.token_hex(16)

    def sign_up(name="Ada"):
        return post(world, "players", {"name": name}, key)

    first = await sign_up()
    assert key not in repr(await database.rows(select(links)))
    assert await code_of((await world.client()).sign_in(key)) == "unauthorized"
    assert (await sign_up("Bo"))["cause"] == "idempotency_key_reused"
    await admin.change_player(first["id"], banned=True)
    assert (await sign_up())["cause"] == "banned"
    await admin.change_player(first["id"], banned=False)

    ada, repeat = await world.client(token=first["token"]), await sign_up()
    await ada.remove_device(next(one.id for one in await ada.devices() if not one.current))
    after_removal = await sign_up()
    assert repeat["made"] == first["made"] != after_removal["made"]
    assert len(await ada.devices()) == 1

    await database.write(lambda connection: connection.execute(update(links).values(expires_ms=1)))
    after_expiry = await sign_up()
    assert after_expiry["made"] not in (None, after_removal["made"])
    await admin.erase_player(after_expiry["id"])
    assert await database.rows(select(links)) == []


async def test_the_client_sends_again_what_was_not_answered_and_makes_it_once(world):
    node = await world.node()
    async with losing_first_answers(world.http, node.url) as (url, lost), Client(url) as ada:
        await ada.sign_up(), await ada.play_computers(), await ada.challenge()
        room = await ada.open_room()

        assert await made_by(ada) == (1, 1, 1)
        assert [answer["code"] for answer in lost if "code" in answer] == [room.code]
    assert len(lost) == 4
    assert len(await node.storage.database.rows(select(players.c.id))) == 1


async def test_a_page_on_another_origin_may_send_the_header(world):
    node = await world.node(allowed_origins="https://club.example")
    asking = {"Origin": "https://club.example", "Access-Control-Request-Method": "POST"}
    async with world.http.options(f"{node.url}/v1/games", headers=asking) as preflight:
        assert "Idempotency-Key" in preflight.headers["Access-Control-Allow-Headers"]
