-- Take up to ARGV[1] of the ARGV[2] uses that a window of ARGV[3] milliseconds allows.
-- Returns how many were left before, and the milliseconds until the window ends.
local wanted, left = tonumber(ARGV[1]), ARGV[2] - (redis.call('GET', KEYS[1]) or 0)
if wanted > 0 and left > 0 then
  redis.call('INCRBY', KEYS[1], wanted)
  redis.call('PEXPIRE', KEYS[1], ARGV[3], 'NX')
end
return {left, redis.call('PTTL', KEYS[1])}
