-- The start of every partition script: the time, and when the last outage ended.
-- KEYS[1] is the partition's pulse, which every node's sweep renews four times a second.
-- Lateness cannot reveal an outage: one inside a turn misses no deadline, yet drains the bank.
-- The last argument is how old a heartbeat must be, in ms, to mean that there was one.
local outage_ms = tonumber(table.remove(ARGV))

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local pulse = redis.call('HMGET', KEYS[1], 'beat', 'resumed')
local stopped = not pulse[1] or now - pulse[1] > outage_ms
local resumed = stopped and now or tonumber(pulse[2])

local function beat()
  redis.call('HSET', KEYS[1], 'beat', now, 'resumed', resumed)
end
