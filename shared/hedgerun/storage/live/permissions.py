"""What Hedgerun's user must be allowed in Redis. A test holds the list to the source."""

from hedgerun.runtime.redis.preflight import Permissions

PERMISSIONS = Permissions(
    prefix="hr:",
    commands=(
        *("EVAL", "EVALSHA", "PING", "TIME", "WAIT", "SPUBLISH", "SSUBSCRIBE"),
        *("DEL", "EXISTS", "PERSIST", "PEXPIRE", "PEXPIREAT", "PTTL", "SCAN"),
        *("APPEND", "GET", "INCR", "INCRBY", "MGET", "SET"),
        *("HDEL", "HGET", "HGETALL", "HMGET", "HSET", "SADD", "SCARD"),
        *("XACK", "XADD", "XAUTOCLAIM", "XCLAIM", "XDEL", "XGROUP CREATE", "XINFO GROUPS"),
        *("XLEN", "XRANGE", "XREADGROUP", "XREVRANGE"),
        *("ZADD", "ZCARD", "ZRANGE", "ZRANGEBYSCORE", "ZREM"),
        *("ZREMRANGEBYSCORE", "ZREVRANGE", "ZSCAN", "ZSCORE"),
    ),
)
