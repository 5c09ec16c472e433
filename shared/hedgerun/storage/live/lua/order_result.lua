-- Give a finished game the next place in the order of results, unless it has one.
-- KEYS: the order. ARGV: the game, and for how many ms a place is kept.
-- A place is the time in microseconds, so a cursor still holds after Redis has been emptied.
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local last = redis.call('ZREVRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2]
local place = math.max(now, tonumber(last or 0) + 1)
redis.call('ZADD', KEYS[1], 'NX', string.format('%.0f', place), ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', string.format('%.0f', now - ARGV[2] * 1000))
