-- Which of some players have a socket. KEYS: each node's list. ARGV: the players.
local online = {}
for _, player in ipairs(ARGV) do
  for _, list in ipairs(KEYS) do
    if redis.call('ZSCORE', list, player) then
      online[#online + 1] = player
      break
    end
  end
end
return online
