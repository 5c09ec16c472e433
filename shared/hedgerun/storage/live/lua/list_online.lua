-- Renew a node's lease, and change its list of the players who have a socket on it.
-- KEYS: the leases, the list. ARGV: the node, the lease in ms, 1 to empty the list first, and
-- then each player after a + or a -. Returns the length of the list.
local leases, list, lease_ms = KEYS[1], KEYS[2], ARGV[2]
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZADD', leases, now + lease_ms, ARGV[1])
redis.call('ZREMRANGEBYSCORE', leases, '-inf', now)
if ARGV[3] == '1' then
  redis.call('DEL', list)
end
for i = 4, #ARGV do
  local player = string.sub(ARGV[i], 2)
  if string.sub(ARGV[i], 1, 1) == '+' then
    redis.call('ZADD', list, 0, player)
  else
    redis.call('ZREM', list, player)
  end
end
redis.call('PEXPIRE', list, lease_ms)
redis.call('PEXPIRE', leases, lease_ms)
return redis.call('ZCARD', list)
