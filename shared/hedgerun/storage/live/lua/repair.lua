-- Replace a game's state and log, unless the game has changed since it was read.
-- KEYS: deadlines, game, log, results, takebacks.
-- ARGV: the game's id, the revision that was read, a new one, the state, the log, and any ending.
local deadlines, game, log = unpack(KEYS)
local id, expected, revision, state, events, ending = unpack(ARGV)

if redis.call('HGET', game, 'revision') ~= expected then
  return 0
end
redis.call('HSET', game, 'revision', revision, 'state', state)
redis.call('SET', log, events)
-- It is due at once. Its tick gives it the right deadline, and tells the other nodes.
redis.call('PERSIST', game)
redis.call('ZADD', deadlines, 1, id)
if ending ~= '' then
  local stream = KEYS[4 + string.sub(ending, 1, 1)]
  redis.call('XADD', stream, '*', 'm', string.sub(ending, 2)) -- one that comes twice counts once
  redis.call('SPUBLISH', stream, '')
end
return 1
