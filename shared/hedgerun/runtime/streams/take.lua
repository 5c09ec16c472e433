-- Remove a stream's finished entries, and take more: first those that another process has left unfinished.
-- KEYS: the stream. ARGV: group, consumer, how many to take, idle ms to claim at, finished ids…
-- Returns the time, how many entries the stream holds, then an id and a payload for each taken.
local stream, group, consumer, wanted = KEYS[1], ARGV[1], ARGV[2], tonumber(ARGV[3])
local time = redis.call('TIME')
local reply = {time[1] * 1000 + math.floor(time[2] / 1000), 0}

if redis.call('EXISTS', stream) == 0 then
  return reply
end
-- Producers only add, so the first consumer makes the group, from the first entry on.
if #redis.call('XINFO', 'GROUPS', stream) == 0 then
  redis.call('XGROUP', 'CREATE', stream, group, '0')
end

for i = 5, #ARGV do
  redis.call('XACK', stream, group, ARGV[i])
  redis.call('XDEL', stream, ARGV[i])
end
reply[2] = redis.call('XLEN', stream)
wanted = math.min(wanted, reply[2])

local function take(entries)
  for _, entry in ipairs(entries) do
    reply[#reply + 1] = entry[1]
    reply[#reply + 1] = entry[2][2]
    wanted = wanted - 1
  end
end

if wanted > 0 then
  take(redis.call('XAUTOCLAIM', stream, group, consumer, ARGV[4], '0', 'COUNT', wanted)[2])
end
if wanted > 0 then
  local new = redis.call('XREADGROUP', 'GROUP', group, consumer, 'COUNT', wanted, 'STREAMS', stream, '>')
  if new and new[1] then
    take(new[1][2])
  end
end
return reply
