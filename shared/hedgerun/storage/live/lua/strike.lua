-- Strike a game off a list of live games, if it was entered long ago by the store's own date.
-- KEYS: the list. ARGV: the game, and how long ago, in ms.
local entered_ms = redis.call('ZSCORE', KEYS[1], ARGV[1])
if entered_ms and redis.call('TIME')[1] * 1000 - entered_ms > tonumber(ARGV[2]) then
  redis.call('ZREM', KEYS[1], ARGV[1])
end
