-- Replace a game's state and log, unless the game has changed since it was read.
-- KEYS: deadlines, results, game, log.
-- ARGV: the game's id, the revision that was read, a new one, the state, the log, and any result.
local deadlines, results, game, log = unpack(KEYS)
local id, expected, revision, state, events, result = unpack(ARGV)

if redis.call('HGET', game, 'revision') ~= expected then
  return 0
end
redis.call('HSET', game, 'revision', revision, 'state', state)
redis.call('SET', log, events)
-- It is due at once. Its tick gives it the right deadline or expiry, and tells the other nodes.
redis.call('PERSIST', game)
redis.call('ZADD', deadlines, 1, id)
if result ~= '' then
  redis.call('XADD', results, '*', 'm', result) -- one that comes twice counts once
  redis.call('SPUBLISH', results, '')
end
return 1
