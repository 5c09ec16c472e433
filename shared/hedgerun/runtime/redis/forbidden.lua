-- Which of the commands in ARGV this user may not run on KEYS[1]. It runs none of them.
local key, forbidden = KEYS[1], {}
for _, command in ipairs(ARGV) do
  local words = {}
  for word in string.gmatch(command, '%S+') do
    words[#words + 1] = word
  end
  for _ = 1, 6 do -- Redis looks for a key where the command has one, so every place needs one
    words[#words + 1] = key
  end
  -- If the server cannot check a command, assume that it is allowed.
  local has_answered, is_allowed = pcall(redis.acl_check_cmd, unpack(words))
  if has_answered and not is_allowed then
    forbidden[#forbidden + 1] = command
  end
end
return forbidden
