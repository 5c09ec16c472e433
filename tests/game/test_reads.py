"""A read changes nothing."""

from hedgerun.reference.openapi import ROUTES
from hedgerun.storage.ids import new_game_id
from hedgerun.storage.live import keys
from tests.game.test_results import until_drained
from tests.support.archives import all_of_sql, duel
from tests.support.players import eventually
from tests.support.world import World

SERVER_KEY = "k" * 32
HEARTBEATS_AND_CACHES = (b":pulse", b":nodes", b":player", b":room-deadlines")
FILLS_A_CACHE_BY_A_JOB = "/v1/games/{game_id}/puzzles"


async def test_no_get_changes_anything_that_is_stored(redis_server):
    async def value_of(name):
        is_stream = await node.store.call("TYPE", name) == b"stream"  # its readers leave marks
        return await node.store.call("XLEN" if is_stream else "DUMP", name)

    async def everything():
        names = await node.store.call("KEYS", "*")
        in_redis = {
            name: await value_of(name) for name in names if not name.endswith(HEARTBEATS_AND_CACHES)
        }
        return in_redis, await all_of_sql(world.database_url)

    async def is_handed_off():
        return await node.store.call("XLEN", keys.HANDOFFS) == 0

    async with World(redis_server.url) as world:
        node = await world.node(server_key=SERVER_KEY)
        ada, gone = await world.players(2)
        await duel(ada, gone, ["f2", "f10"])
        await until_drained(node)
        await eventually(is_handed_off)
        game, room = await ada.play_on_one_device(), await ada.open_room()
        await node.store.call("ZADD", keys.playing(ada.id), 1, new_game_id(1))
        analysis = await ada.analyse(["e2"], "wallrush-2")
        parts = {"game_id": game.id, "player_id": gone.id, "code": room.code}
        parts["challenge_id"] = (await gone.challenge(to=ada.id)).id
        parts["puzzle_id"] = (await ada.daily_puzzle()).id  # which stores the shipped set
        parts["tournament_id"] = (await ada.create_tournament("Cup", "wallrush-2", "swiss")).id
        before = await everything()

        for route in (route for group in ROUTES.values() for route in group):
            if route.method == "GET" and route.path != FILLS_A_CACHE_BY_A_JOB:
                path = route.path.format(**parts, analysis_id=analysis.id)
                is_admin = path.startswith("/v1/admin/")
                answer = await world.http.get(
                    node.url + path,
                    params={"variant": "pointrush-2"} if path == "/v1/leaderboard" else {},
                    headers={"Authorization": f"Bearer {SERVER_KEY if is_admin else ada.token}"},
                )
                assert answer.status == 200, path
                assert await everything() == before, path
