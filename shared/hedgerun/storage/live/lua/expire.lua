-- Let games go that Redis no longer has to keep.
-- KEYS: deadlines, then each game and its log.
-- ARGV, for each game: its id, when it expires, and its changes to ratings ('' for none).
for i = 1, #ARGV / 3 do
  local game, log = KEYS[2 * i], KEYS[2 * i + 1]
  local id, at, rating_changes = unpack(ARGV, 3 * i - 2, 3 * i)
  if redis.call('ZREM', KEYS[1], id) == 1 then
    at = 1 -- it is live, so Redis has gone back to before its end. It goes at once.
  end
  if rating_changes ~= '' and redis.call('EXISTS', game) == 1 then
    redis.call('HSET', game, 'ratings', rating_changes)
  end
  redis.call('PEXPIREAT', game, at)
  redis.call('PEXPIREAT', log, at)
end
