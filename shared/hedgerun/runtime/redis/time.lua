-- The time in ms, on the server that holds KEYS[1].
local time = redis.call('TIME')
return time[1] * 1000 + math.floor(time[2] / 1000)
