-- Replace a game's setup, unless it has changed since it was read.
-- KEYS: the game. ARGV: its id, the setup as read, the new one, a new revision, the channel prefix.
local setup, audience = unpack(redis.call('HMGET', KEYS[1], 'setup', 'audience'))
if setup == ARGV[2] then
  redis.call('HSET', KEYS[1], 'setup', ARGV[3], 'revision', ARGV[4])
  for node in string.gmatch(audience or '', '(%S+)=') do
    -- A change that follows no revision makes the node read the game again.
    redis.call('SPUBLISH', ARGV[5] .. node, ARGV[1] .. ' - - 0 0\n')
  end
end
