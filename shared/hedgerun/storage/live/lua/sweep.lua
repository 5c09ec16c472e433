-- Leave a heartbeat, renew this node's lease, and take the games whose deadline has passed.
-- KEYS: pulse, nodes, deadlines, the queues of jobs. ARGV: this node, the most games to take.
local LEASE_MS = 15000
local HOLD_MS = 1000 -- other nodes skip a taken game for this long
local nodes, deadlines = KEYS[2], KEYS[3]

beat()
redis.call('ZADD', nodes, now + LEASE_MS, ARGV[1])
redis.call('ZREMRANGEBYSCORE', nodes, '-inf', now)

local due = redis.call('ZRANGEBYSCORE', deadlines, '-inf', now, 'LIMIT', 0, ARGV[2])
for _, game in ipairs(due) do
  redis.call('ZADD', deadlines, now + HOLD_MS, game)
end

local first = redis.call('ZRANGE', deadlines, 0, 0)[1]
local next_deadline = first and tonumber(redis.call('ZSCORE', deadlines, first)) or 0
local jobs = 0
for i = 4, #KEYS do
  jobs = jobs + redis.call('XLEN', KEYS[i])
end
return {
  now, counted_from, resumed, total, redis.call('ZRANGE', nodes, 0, -1), due, next_deadline,
  redis.call('ZCARD', deadlines), jobs,
}
