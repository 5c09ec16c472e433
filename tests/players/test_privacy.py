"""A stranger who follows every id through every route never reaches what is private."""

import re
from itertools import product

from hedgerun.reference.openapi import ROUTES
from hedgerun.storage.outbox import OutboxFollower
from tests.support.archives import duel, until_no_trace, until_settled
from tests.support.players import eventually
from tests.support.postgres import sql
from tests.support.world import SERVER_KEY

IDS = re.compile(r"\b[0-9a-f]{20}\b|\b[0-9a-f]{24}-\d+\b")
QUERIES = {"variant": "pointrush-2", "limit": "100"}


async def walk(world, headers):
    """Every answer to a GET, on from the routes that need no id, until no new id turns up."""
    routes = [route for group in ROUTES.values() for route in group if route.method == "GET"]
    answers, ids = {}, set()
    while True:
        for route in routes:
            names = re.findall(r"\{(\w+)\}", route.path)
            fields = getattr(route.parameters.get("query"), "model_fields", ())
            queries = [{}, {name: value for name, value in QUERIES.items() if name in fields}]
            for values, query in product(product(sorted(ids), repeat=len(names)), queries):
                path = route.path.format(**dict(zip(names, values, strict=True)))
                if (asked := f"{path} {query}") not in answers:
                    url = world.nodes[0].url + path
                    answers[asked] = await (
                        await world.http.get(url, params=query, headers=headers)
                    ).text()
        if (found := set(IDS.findall(" ".join(answers.values())))) <= ids:
            return answers
        ids |= found


async def test_no_route_leads_a_stranger_from_a_public_game_to_a_private_one(world):
    node, admin = await world.node(server_key=SERVER_KEY), await world.admin()
    pupil, rival, classmate = [await world.player(name) for name in ("Pupil", "Rival", "Mate")]
    public = await duel(pupil, rival)
    private = []
    for is_over in (True, False):
        room = await classmate.open_room("wallrush-edge")
        await pupil.join_room(room.code, "Real Name")
        games = [
            await pupil.game((await classmate.start_room(room.code)).game),
            await pupil.play_on_one_device("wallrush-2", names=["Real Sister"]),
            await pupil.play_computers("pointrush-3"),
            await admin.create_game("pointrush-4", [pupil.id, classmate.id, None, None]),
        ]
        for game in games if is_over else ():
            await admin.end_game(game.id)
        private += [room.code, *(game.id for game in games)]
    await pupil.open_room()
    await until_settled(node)
    secrets = [*private, classmate.id, "Real", "Mate"]

    for headers in ({}, {"Authorization": f"Bearer {rival.token}"}):
        answers = await walk(world, headers)
        assert public.id in answers[f"/v1/players/{pupil.id}/games {{}}"]
        assert {
            asked for asked, text in answers.items() if any(one in text for one in secrets)
        } == set()

    assert list((await rival.statistics(pupil.id)).variants) == ["pointrush-2"]
    assert len((await pupil.statistics(pupil.id)).variants) == 4
    assert len((await pupil.history(pupil.id)).games) == 5
    own = " ".join((await walk(world, {"Authorization": f"Bearer {pupil.token}"})).values())
    assert "Real Name" in own  # so the walk does find what is there to find


async def test_a_listed_rooms_game_is_public_and_any_game_can_be_read_by_its_id(world):
    ada, stranger = await world.player(), await world.client()
    games = []
    for listed in (True, False):
        room = await ada.open_room("wallrush-2", listed=listed)
        games.append(await ada.leave((await ada.start_room(room.code)).game))

    assert [(await stranger.game(game.id)).public for game in games] == [True, False]
    assert [game.id for game in (await stranger.history(ada.id)).games] == [games[0].id]
    assert (await stranger.statistics(ada.id)).variants["wallrush-2"].lost == 1


async def test_a_matchmaker_that_comes_back_and_seats_an_erased_player_leaves_no_trace(
    world, monkeypatch
):
    node, matchmaker = await world.node("game", "archive"), await world.node("matchmaker")
    ada, gone = [await world.player(name, matchmaker_url=matchmaker.url) for name in ("A", "Zeb")]
    await ada.queue("pointrush-4"), await gone.queue("pointrush-4")
    await matchmaker.stop()
    await gone.erase()

    async def is_done_by_the_games():
        return not await sql(world.database_url, "SELECT 1 FROM outbox WHERE service = 'game'")

    await eventually(is_done_by_the_games)
    start_following = OutboxFollower.start
    late = []
    monkeypatch.setattr(OutboxFollower, "start", lambda *arguments: late.append(arguments))
    await world.node("matchmaker", quick_match_seconds=0, port=matchmaker.port)
    await eventually(ada.live_games)
    start_following(*late[0])

    await until_no_trace(node, "Zeb", gone.id)


async def test_an_erasure_that_has_committed_is_answered_with_success(world, monkeypatch):
    node, gone = await world.node(), await world.player("Zeb")
    await gone.play_computers()

    async def fail(*_):
        raise ValueError

    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(node.storage.player_games, "rewrite", fail)
        await gone.erase()

    await until_no_trace(node, "Zeb")
