-- Run several independent transactions. Each makes its writes only if its keys still hold what
-- was read from them. ARGV has, for each one:
--   the number of guards, then for each its expected value ('' for no key),
--   the number of writes, then for each its command, the number of its arguments, and those.
-- KEYS has the key of each guard and of each write, in the same order.
-- Returns 1 or 0 for each transaction.
local key_at, arg_at = 0, 0
local function next_key()
  key_at = key_at + 1
  return KEYS[key_at]
end
local function next_arg()
  arg_at = arg_at + 1
  return ARGV[arg_at]
end

local outcomes = {}
while arg_at < #ARGV do
  local holds = true
  for _ = 1, tonumber(next_arg()) do
    if (redis.call('GET', next_key()) or '') ~= next_arg() then
      holds = false
    end
  end
  for _ = 1, tonumber(next_arg()) do
    local command, key, count = next_arg(), next_key(), tonumber(next_arg())
    if holds then
      redis.call(command, key, unpack(ARGV, arg_at + 1, arg_at + count))
    end
    arg_at = arg_at + count
  end
  outcomes[#outcomes + 1] = holds and 1 or 0
end
return outcomes
