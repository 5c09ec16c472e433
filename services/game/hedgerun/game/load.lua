-- Read a game, and in the same instant record who watches it through this node. So each later
-- commit is published to the node, and each earlier one is in the answer.
-- KEYS: pulse, nodes, game, log.
-- ARGV: the game's id, this node, its watching seats ('' for no watcher), the channel prefix.
local game, field, seats = KEYS[3], '@' .. ARGV[2], ARGV[3]

if redis.call('EXISTS', game) == 1 and (redis.call('HGET', game, field) or '') ~= seats then
  if seats == '' then
    redis.call('HDEL', game, field)
  else
    redis.call('HSET', game, field, seats)
  end
  for _, other in ipairs(redis.call('HKEYS', game)) do
    if other ~= field and string.sub(other, 1, 1) == '@' then
      -- A change that follows no revision makes the other node read the game again.
      redis.call('SPUBLISH', ARGV[4] .. string.sub(other, 2), ARGV[1] .. ' - - 0 0\n')
    end
  end
end

local live_nodes = redis.call('ZRANGEBYSCORE', KEYS[2], now, '+inf')
return {now, resumed, live_nodes, redis.call('HGETALL', game), redis.call('GET', KEYS[4]) or ''}
