-- Read a game, and in the same instant record who watches it through this node. So each later
-- commit is published to the node, and each earlier one is in the answer.
-- KEYS: pulse, nodes, game, log.
-- ARGV: the game's id, this node, its watching seats ('' for no watcher), the channel prefix.

-- After a game's id, this is news of an empty change from revision `-` to `-`. See `News`.
-- No game has that revision, so a node that hears it reads the game again, audience and all.
local READ_AGAIN = ' - - 0 0\n'
local game, own_node, seats = KEYS[3], ARGV[2], ARGV[3]

local revision, audience = unpack(redis.call('HMGET', game, 'revision', 'audience'))
local listed_seats, other_nodes, entries = '', {}, {}
for entry, node, node_seats in string.gmatch(audience or '', '((%S+)=(%d+))') do
  if node == own_node then
    listed_seats = node_seats
  else
    table.insert(other_nodes, node)
    table.insert(entries, entry)
  end
end

if revision and listed_seats ~= seats then
  if seats ~= '' then
    table.insert(entries, own_node .. '=' .. seats)
  end
  -- A store that takes no writes is still read. The node sees that it is not listed, and asks again.
  local written
  if entries[1] then
    written = redis.pcall('HSET', game, 'audience', table.concat(entries, ' '))
  else
    written = redis.pcall('HDEL', game, 'audience')
  end
  for _, node in ipairs(type(written) == 'number' and other_nodes or {}) do
    redis.call('SPUBLISH', ARGV[4] .. node, ARGV[1] .. READ_AGAIN)
  end
end

local live_nodes = redis.call('ZRANGEBYSCORE', KEYS[2], now, '+inf')
local fields, log = redis.call('HGETALL', game), redis.call('GET', KEYS[4]) or ''
return {now, counted_from, resumed, total, live_nodes, fields, log}
