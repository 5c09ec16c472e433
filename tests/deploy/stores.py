"""Looking into a stack's two stores."""

import redis

from hedgerun.storage.live.keys import PartitionKeys
from tests.support.players import eventually
from tests.support.postgres import sql


async def until_archived(stack, game):
    url = stack.containers["postgres"][0].env["HEDGERUN_DATABASE_URL"]
    await eventually(lambda: sql(url, f"SELECT 1 FROM games WHERE id = '{game.id}'"), 30)


async def until_out_of_redis(stack, game):
    await until_gone_from(stack.containers["redis"][0].url("6379", "redis"), game)


async def until_gone_from(redis_url, game):
    async def has_left():
        return not store.exists(PartitionKeys(0).game(game.id))

    with redis.Redis.from_url(redis_url) as store:
        await eventually(has_left, 30)
