import gc
import weakref

from tests.support.world import World


async def test_a_server_that_has_stopped_is_freed(redis_server):
    async with World(redis_server.url) as world:
        await world.room_game("wallrush-2", await world.players(2))
        storage = weakref.ref(world.nodes.pop().storage)

    gc.collect()
    assert storage() is None
