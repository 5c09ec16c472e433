"""The notice to all players, and draining."""

from hedgerun.client import Notice
from tests.support.players import code_of, eventually, next_of, refusal
from tests.support.world import every_store

TEXT = "Back at <b>ten</b> & not before"


@every_store
async def test_every_socket_gets_the_notice_now_and_when_it_connects(world):
    await world.node()
    other = await world.node("game")
    ada, admin = await world.player(), await world.admin()
    wires = [await world.wire(ada), await world.wire(node=other, msgpack=True)]
    silent = await world.wire(node=other, hello=False)
    for _ in range(2):  # the same words count as a new notice
        posting = (await admin.put_notice(TEXT)).posting
        for wire in wires:
            assert await wire.receive() == {"type": "notice", "text": TEXT, "posting": posting}
    await silent.send("hello")
    assert [one["type"] for one in await silent.drain()] == ["welcome", "notice"]
    assert await ada.play_computers()

    async with (await world.client(await world.node("game"))).socket() as socket:
        assert (await next_of(socket, Notice)).text == (await admin.notice()).text == TEXT
        await admin.remove_notice()
        assert (await next_of(socket, Notice)).text is None
    assert await (await world.wire()).drain() == []
    for text in (" ", "x" * 501):
        assert await code_of(admin.put_notice(text)) == "bad_request"


async def test_while_draining_no_game_begins_in_any_way_and_live_ones_play_on(world):
    await world.node("game")
    slow = await world.node("matchmaker")
    ada, bo, cy = [await world.player(matchmaker_url=slow.url) for _ in range(3)]
    admin = await world.admin()
    table = {"variant": "pointrush-2", "players": [ada.id, bo.id], "idempotency_key": "first"}
    live, room = await admin.create_game(**table), await ada.open_room("pointrush-2")
    await cy.queue()
    await admin.put_notice(TEXT, drain=True)
    await slow.stop()
    lobby = await world.node("matchmaker", quick_match_seconds=0)  # its first pass would seat cy
    ada, bo, cy = [
        await world.client(token=one.token, matchmaker_url=lobby.url) for one in (ada, bo, cy)
    ]

    for request in (
        ada.play_computers(),
        ada.play_on_one_device(),
        bo.queue(),
        bo.open_room(),
        ada.start_room(room.code),
        bo.join_room(room.code),  # which would start it
        admin.create_game(table["variant"], table["players"]),
    ):
        refused = await refusal(request)
        assert (refused.code, refused.cause) == ("unavailable", "draining")
    assert (await cy.ticket()).status == "waiting"
    assert (await admin.create_game(**table)).id == live.id
    assert await ada.move(live.id, 0, "f2")
    assert lobby.metric("draining") == 1

    await admin.remove_notice()

    async def is_seated():
        return (await cy.ticket()).game

    await eventually(is_seated)
    assert (await bo.join_room(room.code)).game


async def test_the_notice_outlives_a_wiped_redis(world):
    admin = await world.admin()
    await admin.put_notice(TEXT, drain=True)
    await world.nodes[0].store.client.flushall()
    later = await world.player(node=await world.node("game"))
    assert (await refusal(later.play_computers())).cause == "draining"
