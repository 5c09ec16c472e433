"""Connections that stay out of the pool must never hand one call the replies of another."""

import asyncio

import pytest
from redis.exceptions import ResponseError

from hedgerun.runtime.redis.connect import client_for
from hedgerun.runtime.redis.held_connections import HeldConnections


@pytest.fixture
async def client(redis_server):
    async with client_for(redis_server.url) as client:
        yield client


async def test_a_refusal_takes_the_place_of_its_reply_and_the_connection_goes_on(client):
    held = HeldConnections(client)

    first, _, refusal, fields = await held.exchange(
        [("CLIENT", "ID"), ("HSET", "a", "b", 1.5), ("GET", "a"), ("HGETALL", "a")]
    )

    assert isinstance(refusal, ResponseError)
    assert fields == {b"b": b"1.5"}
    assert await held.exchange([("CLIENT", "ID")]) == [first]


async def test_a_call_that_is_given_up_leaves_no_reply_for_the_next(client):
    held = HeldConnections(client)
    await held.exchange([("PING",)])

    with pytest.raises(TimeoutError):
        await asyncio.wait_for(held.exchange([("BLPOP", "a", 0), ("ECHO", "old")]), 0.01)

    assert await held.exchange([("ECHO", "new")]) == [b"new"]


async def test_a_connection_that_died_while_idle_is_replaced_unnoticed(client):
    held = HeldConnections(client)
    (first,) = await held.exchange([("CLIENT", "ID")])
    await client.client_kill_filter(_id=first)

    assert await held.exchange([("ECHO", "new")]) == [b"new"]


async def test_a_connection_that_a_failover_has_marked_is_not_used_again(client):
    held = HeldConnections(client)
    first = await held.exchange([("CLIENT", "ID")])
    await client.connection_pool.update_active_connections_for_reconnect()

    assert await held.exchange([("CLIENT", "ID")]) != first
