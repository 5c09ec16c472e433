"""Following, blocking, and whom one has played."""

import asyncio

from tests.support.archives import duel, until_settled
from tests.support.players import code_of, refusal, until_online
from tests.support.world import every_store


def names(players):
    return [(one.name, one.online) for one in players]


@every_store
async def test_a_player_sees_whom_they_follow_and_have_played_and_who_is_online(
    world, any_two_are_paired
):
    ada, bo, cy = await world.players(3)
    await world.wire(bo), await until_online(world.nodes[0], bo)
    await asyncio.gather(ada.follow(bo.id), bo.follow(ada.id))
    await ada.follow(cy.id), await ada.follow(cy.id)
    await duel(ada, bo), await duel(ada, bo), await duel(bo, ada), await duel(ada, cy)
    await until_settled(world.nodes[0])

    assert (
        names(await ada.follows()) == names(await ada.opponents()) == [("P2", False), ("P1", True)]
    )
    assert (await cy.player(bo.id)).online
    assert dict(await ada.relation(bo.id)) == {
        "following": True,
        "blocked": False,
        "ahead": 2,
        "behind": 1,
        "level": 0,
    }

    await ada.unfollow(cy.id), await ada.block(bo.id)
    assert (await ada.follows(), names(await ada.blocks())) == ([], [("P1", True)])
    assert ((await ada.relation(bo.id)).blocked, (await bo.relation(ada.id)).blocked) == (
        True,
        False,
    )
    assert [await code_of(ada.follow(one)) for one in (ada.id, "0" * 20, "\0")] == [
        "bad_request",
        "unknown_player",
        "unknown_player",
    ]


async def test_there_is_a_limit_to_follows(world, monkeypatch):
    monkeypatch.setattr("hedgerun.storage.database.relations._MOST", {"follow": 1})
    ada, bo, cy = await world.players(3)
    await ada.follow(bo.id), await ada.follow(bo.id)
    assert await code_of(ada.follow(cy.id)) == "too_large"


async def test_two_of_whom_one_has_blocked_the_other_cannot_challenge_or_join(world):
    ada, troll = await world.players(2)
    earlier = await troll.challenge(to=ada.id)
    await ada.block(troll.id)

    assert (await ada.challenges()).incoming == []
    for one, other in ((ada, troll), (troll, ada)):
        link, room = await one.challenge(), await one.open_room()
        for asked in (
            one.challenge(to=other.id),
            other.accept(link.id),
            other.join_room(room.code),
        ):
            refused = await refusal(asked)
            assert (refused.code, "block" in f"{refused.detail} {refused.cause}") == (
                "not_allowed",
                False,
            )

    await ada.unblock(troll.id)
    assert (await ada.accept(earlier.id)).game


async def test_the_queue_passes_over_a_blocked_player_even_if_both_already_wait(world):
    await world.node()
    ada, troll, bo, cy = await world.players(4)
    await ada.queue("pointrush-3"), await troll.queue("pointrush-3")
    await ada.block(troll.id)
    await bo.queue("pointrush-3")

    game = await ada.game(await cy.quick_match("pointrush-3"))

    assert {seat.player for seat in game.seats} == {ada.id, bo.id, cy.id}
    assert (await troll.ticket()).status == "waiting"


async def test_a_ticket_for_people_only_outwaits_the_computers(world):
    await world.node(quick_match_seconds=0)
    ada, bo, cy = await world.players(3)
    assert (await ada.queue("wallrush-2", people_only=True)).people_only
    await cy.quick_match("pointrush-2")  # so a pass has been made
    await ada.play_computers("wallrush-2")
    assert (await ada.ticket()).status == "waiting"

    game = await bo.game(await bo.quick_match("wallrush-2"))

    assert {seat.player for seat in game.seats} == {ada.id, bo.id}
