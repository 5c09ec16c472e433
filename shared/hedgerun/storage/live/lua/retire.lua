-- Move games from their players' lists of live ones to their lists of ended ones.
-- KEYS: the two lists, for each move.
-- ARGV: the time before which an ended game is forgotten, then each move's game and its expiry.
for i = 2, #ARGV, 2 do
  local playing, ended, game, expiry = KEYS[i - 1], KEYS[i], ARGV[i], ARGV[i + 1]
  redis.call('ZADD', ended, expiry, game)
  redis.call('ZREMRANGEBYSCORE', ended, '-inf', ARGV[1])
  redis.call('PEXPIREAT', ended, expiry, 'NX')
  redis.call('PEXPIREAT', ended, expiry, 'GT')
  redis.call('ZREM', playing, game)
end
