-- All that one pass needs: the time, how many rooms are open and which are overdue, and each queue.
-- KEYS: the rooms' deadlines, then the queues. ARGV: the age in ms at which a ticket is dropped,
-- and the most tickets to return of a queue.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local overdue_rooms = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, 100)
local reply = {now, redis.call('ZCARD', KEYS[1]), overdue_rooms}
for i = 2, #KEYS do
  redis.call('ZREMRANGEBYSCORE', KEYS[i], '-inf', now - ARGV[1])
  reply[#reply + 1] = {redis.call('ZCARD', KEYS[i]), redis.call('ZRANGE', KEYS[i], 0, ARGV[2] - 1)}
end
return reply
