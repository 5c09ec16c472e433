import asyncio
import re

import pytest
import zxingcpp
from PIL import Image, ImageDraw

from hedgerun.client import ApiError
from hedgerun.core import VARIANTS
from hedgerun.storage.live import keys
from tests.support.players import code_of, refusal


def members(room):
    return [member.player for member in room.members]


def painted(svg):
    """The picture of an SVG that is a white ground and one path of horizontal strokes."""
    size, scale = int(re.search(r'viewBox="0 0 (\d+)', svg)[1]), 8
    assert re.search(r'fill="#fff"', svg), "A dark page needs the code's own white ground."
    picture = Image.new("L", (size, size), "white")
    x = y = 0
    for step, dx, dy in re.findall(r"([Mmh])(-?[\d.]+) ?(-?[\d.]*)", svg.split(' d="')[-1]):
        if step == "h":
            box = (x * scale, (y - 0.5) * scale, (x + int(dx)) * scale - 1, (y + 0.5) * scale - 1)
            ImageDraw.Draw(picture).rectangle(box, "black")
        x, y = x + float(dx), y + float(dy or 0)
    return picture


async def finished_game(world, players, variant="pointrush-4"):
    """A game that the last of the players ended by leaving."""
    game = await world.room_game(variant, players)
    return await players[-1].leave(game.id)


@pytest.mark.parametrize("variant", VARIANTS)
async def test_the_host_starts_with_computers_in_the_empty_seats(world, variant):
    ada = await world.player("Ada")
    room = await ada.open_room(variant)
    assert re.fullmatch("[A-HJ-NP-Z2-9]{6}", room.code)
    assert room.url == f"{world.nodes[0].url}/r/{room.code}"
    assert room.closes_in_ms == (180_000 if "wallrush" in variant else 900_000)

    game = await ada.game((await ada.start_room(room.code)).game)

    assert (game.mode, game.rated, game.seats[0].name) == ("room", False, "Ada")
    assert [seat.bot for seat in game.seats[1:]] == ["normal"] * (len(game.seats) - 1)
    assert game.turn_ms is not None


async def test_members_hear_of_each_change_on_any_node_and_sit_in_the_order_they_joined(world):
    await world.node(), await world.node()
    ada, bo, cy = await world.players(3)
    room = await ada.open_room("pointrush-3")
    wire = await world.wire(bo, world.nodes[0])

    await bo.join_room(room.code, "Bo")
    full = await cy.join_room(room.code)

    *changes, matched = await wire.until("matched")
    rooms = [(len(told["room"]["members"]), told["room"]["status"]) for told in changes]
    assert rooms == [(2, "open"), (3, "started")]
    assert matched["game"] == full.game
    assert [seat.name for seat in (await ada.game(full.game)).seats] == ["P0", "Bo", "P2"]


async def test_the_qr_code_holds_the_link_under_the_public_url(world):
    node = await world.node(public_url="https://play.example.org/")
    room = await (await world.player()).open_room()

    response = await world.http.get(f"{node.url}/v1/rooms/{room.code}/qr.svg")

    assert response.content_type == "image/svg+xml"
    decoded = zxingcpp.read_barcode(painted(await response.text())).text
    assert decoded == room.url == f"https://play.example.org/r/{room.code}"


async def test_a_code_is_read_as_people_type_it(world):
    ada = await world.player()
    code = (await ada.open_room()).code
    halves = code[:3], code[3:]
    for typed in (code.lower(), f" {code} ", *(gap.join(halves) for gap in " -\u2013\u00a0")):
        assert (await ada.room(typed)).code == code


@pytest.mark.parametrize(
    ("variant", "code"), [("wallrush-2", "room_full"), ("pointrush-2", "room_started")]
)
async def test_one_friend_gets_the_last_seat(world, variant, code):
    await world.node(), await world.node()
    host, *friends = await world.players(7)
    room = await host.open_room(variant)

    joins = (friend.join_room(room.code) for friend in friends)
    answers = await asyncio.gather(*joins, return_exceptions=True)

    assert [answer.code for answer in answers if isinstance(answer, ApiError)] == [code] * 5
    assert len((await host.room(room.code)).members) == 2


async def test_joining_twice_is_one_seat_and_starting_twice_is_one_game(world):
    await world.node(), await world.node()
    ada, bo = await world.players(2)
    adas, bos = [[await world.client(n, one.token) for n in world.nodes] for one in (ada, bo)]
    room = await ada.open_room()

    await asyncio.gather(*(tab.join_room(room.code) for tab in bos * 2))
    starts = await asyncio.gather(*(tab.start_room(room.code) for tab in adas * 2))

    (game_id,) = {started.game for started in starts}
    late = await bo.join_room(room.code)
    assert (members(late), late.game) == ([ada.id, bo.id], game_id)
    await bo.game(game_id)
    assert (await bo.me()).playing == [game_id]


async def test_a_room_outlives_its_hosts_connection_but_not_their_leaving(world):
    ada, bo = await world.players(2)
    hosts = await world.wire(ada)
    room = await ada.open_room()
    await hosts.close()
    assert (await bo.join_room(room.code)).status == "open"
    friends = await world.wire(bo)

    await ada.leave_room(room.code)

    while (told := (await friends.next("room"))["room"])["status"] == "open":
        pass
    assert (told["status"], told["reason"]) == ("closed", "host_left")


async def test_only_the_host_starts_and_removes(world):
    ada, bo, cy = await world.players(3)
    room = await ada.open_room()
    await bo.join_room(room.code), await cy.join_room(room.code)
    wire = await world.wire(bo)

    assert await code_of(bo.start_room(room.code)) == "not_host"
    assert await code_of(bo.remove_member(room.code, cy.id)) == "not_host"
    assert members(await ada.remove_member(room.code, bo.id)) == [ada.id, cy.id]
    while bo.id in str((await wire.next("room"))["room"]["members"]):
        pass
    assert members(await cy.leave_room(room.code)) == [ada.id]


async def test_a_room_closes_when_its_time_is_up_and_can_be_read_for_an_hour(world):
    node = await world.node(room_seconds=0.1)
    ada = await world.player()
    wire = await world.wire(ada)
    room = await ada.open_room()

    told = [(await wire.expect("room"))["room"] for _ in range(2)]

    assert [(one["status"], one["reason"]) for one in told] == [
        ("open", None),
        ("closed", "expired"),
    ]
    assert await code_of(ada.start_room(room.code)) == "room_closed"
    assert await node.store.call("TTL", keys.room(room.code)) == pytest.approx(3_600, abs=60)
    assert await node.store.call("ZCARD", keys.ROOM_DEADLINES) == 0


async def test_a_room_that_cannot_be_joined_tells_the_friend_what_to_do(world):
    ada, bo, friend = await world.players(3)
    closed = await ada.leave_room((await ada.open_room()).code)
    started = await ada.start_room((await ada.open_room()).code)
    full = await bo.join_room((await ada.open_room("wallrush-2")).code)

    for typed, code, advice in [
        ("ZZZZZZ", "unknown_room", "ask for a new link"),
        ("K7M0QX", "unknown_room", "never I, O, 0 or 1"),
        (closed.code, "room_closed", "its host left. Ask for a new link"),
        (started.code, "room_started", "ask for a new room"),
        (full.code, "room_full", "Ask the host"),
    ]:
        fault = await refusal(friend.join_room(typed))
        assert fault.code == code
        assert advice in fault.detail


async def test_a_player_waits_in_one_place(world):
    ada, bo = await world.players(2)
    await ada.queue()
    first = await ada.open_room()
    assert (await ada.ticket()).status == "idle"

    second = await bo.open_room()
    await ada.join_room(second.code)
    assert (await ada.room(first.code)).reason == "host_left"

    await ada.queue()
    assert members(await ada.room(second.code)) == [bo.id]
    assert await code_of(ada.join_room(first.code)) == "room_closed"
    assert (await ada.ticket()).status == "waiting"


async def test_play_again_opens_one_room_and_another_once_that_has_closed(world):
    await world.node(), await world.node()
    players = await world.players(4)
    game = await finished_game(world, players)

    rooms = await asyncio.gather(*(player.play_again(game.id) for player in players))

    (code,) = {room.code for room in rooms}
    room = await players[0].room(code)
    assert (room.status, set(members(room))) == ("open", {player.id for player in players})
    host, other, *_ = sorted(players, key=lambda player: player.id != room.host)
    await host.leave_room(code)
    again = await other.play_again(game.id)
    assert (again.code != code, again.host, again.variant) == (True, other.id, game.variant)


async def test_play_again_takes_along_those_who_still_watch_and_have_not_left(world):
    await world.node(), await world.node()
    watching, away, pressing, left = players = await world.players(4)
    game = await finished_game(world, players)
    wire = await world.watching(game, watching, world.nodes[1])
    await world.watching(game, left)

    room = await pressing.play_again(game.id)

    assert (members(room), room.host) == ([pressing.id, watching.id], pressing.id)
    assert (await wire.next("room"))["room"]["code"] == room.code
    assert {one.player: one.cause for one in room.left_out} == {away.id: "away", left.id: "left"}
    room = await away.play_again(game.id)
    assert (members(room)[-1], [one.player for one in room.left_out]) == (away.id, [left.id])


async def test_a_player_can_look_up_the_room_that_they_are_in(world):
    ada, bo = await world.players(2)

    async def codes_of(player):
        url, token = f"{world.nodes[0].url}/v1/rooms", f"Bearer {player.token}"
        answer = await world.http.get(url, headers={"Authorization": token})
        return [room["code"] for room in (await answer.json())["rooms"]]

    code = (await bo.join_room((await ada.open_room()).code)).code
    await ada.remove_member(code, bo.id)
    assert (await codes_of(ada), await codes_of(bo)) == ([code], [])


async def test_play_again_is_for_the_players_of_a_finished_online_game(world):
    ada, bo, stranger = await world.players(3)
    game = await world.room_game("wallrush-2", [ada, bo])
    offline = await ada.leave((await ada.play_computers()).id)

    assert await code_of(ada.play_again(game.id)) == "game_not_over"
    await bo.leave(game.id)
    assert await code_of(stranger.play_again(game.id)) == "not_your_seat"
    assert await code_of(ada.play_again(offline.id)) == "bad_request"
