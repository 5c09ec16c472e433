-- The start of every partition script: the time, and the outages so far. Each returns them first.
-- KEYS[1] is the partition's pulse, which every node's sweep renews four times a second.
-- Late deadlines would not show every outage: one within a turn misses none, yet uses up the bank.
-- The last argument is how old a heartbeat must be, in ms, to mean that there was one.
local outage_ms = tonumber(table.remove(ARGV))

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local pulse = redis.call('HMGET', KEYS[1], 'beat', 'resumed', 'counted_from', 'total')
local stopped = not pulse[1] or now - pulse[1] > outage_ms
local resumed = stopped and now or tonumber(pulse[2])
-- With no count so far, nobody knows how long the last outage was. See `Outages`.
local counted_from = tonumber(pulse[3] or pulse[2] or now)
local total = (pulse[4] or 0) + (stopped and now - (pulse[1] or now) or 0)

local function beat()
  redis.call(
    'HSET', KEYS[1], 'beat', now, 'resumed', resumed, 'counted_from', counted_from, 'total', total
  )
end
