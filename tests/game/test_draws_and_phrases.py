"""Draw offers and set phrases, over two nodes."""

from hedgerun.client import Said
from hedgerun.protocol import limits
from tests.support.players import code_of, next_of, refusal
from tests.support.world import every_store


async def rated_game(world, **settings):
    """Its players in seat order, each on a node of their own. The first seat moves first."""
    await world.node(**settings), await world.node(**settings)
    ada, bo = players = await world.players(2)
    challenge = await ada.challenge(
        "pointrush-2", rated=True, bank_seconds=180, increment_seconds=2
    )
    game = await bo.game((await bo.accept(challenge.id)).game)
    return game, *sorted(players, key=lambda one: one.id != game.seats[0].player)


async def test_an_offer_survives_a_move_a_restart_and_a_reconnection_and_rates_as_a_half(world):
    game, first, second = await rated_game(world)
    spectator = await world.watching(game)
    await first.move(game.id, 0, "f2"), await second.move(game.id, 1, "f10")
    assert (await first.offer_draw(game.id)).draw_offered_by == 0
    await first.move(game.id, 2, "f3")
    offer = await spectator.next("draw", seat=0, action="offered")

    for node in world.nodes:
        await node.stop()
    node = await world.node()
    assert (await world.watching(game, second, node)).snapshot["draw_offered_by"] == 0
    resumed = await world.wire(second, node)
    await resumed.send("watch", game=game.id, after=2)
    assert await resumed.expect("draw") == offer
    second = await world.client(node, second.token)
    over = await second.offer_draw(game.id)

    assert (over.result.winner, over.result.reason, over.draw_offered_by) == (None, "agreed", None)
    assert [(seat.place, seat.rating.after) for seat in over.seats] == [(1, 1500)] * 2
    assert (await resumed.next("ended"))["result"]["reason"] == "agreed"
    assert '[Reason "agreed"]' in await second.record(game.id)


async def test_an_offer_is_declined_and_cannot_be_made_again_at_once(world):
    game, first, second = await rated_game(world)
    await first.offer_draw(game.id)
    assert (await second.decline_draw(game.id)).draw_offered_by is None
    assert await code_of(first.offer_draw(game.id)) == "draw_too_soon"
    assert [event.action for event in await first.events(game.id)] == ["offered", "declined"]
    assert await code_of(first.offer_draw((await first.play_computers()).id)) == "not_allowed"


async def phrases_heard(wire):
    return [one["phrase"] for one in await wire.drain() if one["type"] == "said"]


@every_store
async def test_a_phrase_reaches_each_watcher_once_unless_they_have_blocked_its_speaker(world):
    game, first, second = await rated_game(world)
    here, there = world.nodes
    rival, spectator = (
        await world.watching(game, second, there),
        await world.watching(game, None, there),
    )
    first = await world.client(here, first.token)
    async with first.socket() as socket:
        await socket.watch(game.id)
        await socket.say(game.id, "good_luck")
        assert await next_of(socket, Said) == Said(game=game.id, seat=0, phrase="good_luck")
        for wire in rival, spectator:
            await wire.next("said", game=game.id, seat=0, phrase="good_luck")
        await second.block(game.seats[0].player)
        await first.resign(game.id)
        await socket.say(game.id, "good_game")
        assert (await next_of(socket, Said)).phrase == "good_game"

    assert (await spectator.next("said"))["phrase"] == "good_game"
    assert await phrases_heard(rival) == await phrases_heard(spectator) == []
    assert [event.type for event in await first.events(game.id)] == ["ended"]


async def test_only_a_seat_speaks_only_in_set_phrases_and_not_too_often(world):
    game, first, second = await rated_game(world, rate_limits=True)
    listener = await world.watching(game)
    await second.leave(game.id)
    for speaker, phrase, code in (
        (None, "oops", "unauthorized"),
        (await world.player(), "oops", "not_your_seat"),
        (second, "oops", "not_your_seat"),
        (first, "You are slow", "bad_request"),
    ):
        wire = await world.wire(speaker)
        await wire.socket.send_json({"type": "say", "game": game.id, "phrase": phrase})
        assert (await wire.next("error"))["code"] == code
    assert await phrases_heard(listener) == []

    async with first.socket() as socket:
        for _ in range(limits.PHRASES.most):
            await socket.say(game.id, "oops")
        assert (await refusal(socket.say(game.id, "oops"))).code == "rate_limited"


async def test_accepting_an_offer_that_was_withdrawn_makes_no_offer(world):
    game, first, second = await rated_game(world)
    await first.offer_draw(game.id), await first.decline_draw(game.id)
    assert await code_of(second.accept_draw(game.id)) == "changed"
    assert (await second.offer_draw(game.id)).draw_offered_by == 1
    assert await code_of(second.accept_draw(game.id)) == "changed"
    for _ in range(2):
        assert (await first.accept_draw(game.id)).result.reason == "agreed"
