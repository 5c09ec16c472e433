-- Commit changes to several games, each one whole or not at all. See `Change.argument`.
-- KEYS: pulse, deadlines, jobs, results, then each change's game and log.
-- ARGV: this node, the channel prefix, how old a decision may be, then the changes.
-- Returns the time, the end of the last outage, and 1 or 0 for each change.
-- A full Redis refuses a script only at its first write, and only if that needs memory: so the
-- first write here is always an HSET, and nothing before it changes anything.
local JOBS_KEPT_MS = 60000 -- by then the game has moved on without the computers
local HEAD = '^(%S+) (%S*) (%S+) (%d+) (%d+) (%d+) (%d+) (%d+) (%d+) (%d+) (%d+) (%d+)\n()'
local deadlines, jobs, results = KEYS[2], KEYS[3], KEYS[4]
local own_field, channels, oldest = '@' .. ARGV[1], ARGV[2], now - ARGV[3]
local reply, news, bells = {now, resumed}, {}, {}

local function commit(game, log, change)
  local id, expected, revision, decided, knew_resumed, deadline, expiry,
        state_size, events_size, setup_size, job_size, result_size, at = string.match(change, HEAD)
  local function part(size)
    at = at + size
    return string.sub(change, at - size, at - 1)
  end
  local state, events = part(state_size), part(events_size)
  local setup, job, result = part(setup_size), part(job_size), part(result_size)

  local fields, stored, audience = redis.call('HGETALL', game), '', {}
  for i = 1, #fields, 2 do
    if fields[i] == 'revision' then
      stored = fields[i + 1]
    elseif fields[i] ~= own_field and string.sub(fields[i], 1, 1) == '@' then
      audience[#audience + 1] = string.sub(fields[i], 2)
    end
  end
  if stored == revision then
    return 1 -- this very change, sent again because its answer was lost
  end
  if stored ~= expected or tonumber(knew_resumed) < resumed or tonumber(decided) < oldest then
    return 0
  end

  redis.call('HSET', game, 'revision', revision, 'state', state)
  if setup ~= '' then
    redis.call('HSET', game, 'setup', setup)
  end
  redis.call('APPEND', log, events)
  if deadline ~= '0' then
    redis.call('ZADD', deadlines, deadline, id)
  else
    redis.call('ZREM', deadlines, id)
    redis.call('PEXPIREAT', game, expiry)
    -- Writing the log anew frees the room that APPEND keeps spare.
    redis.call('SET', log, redis.call('GET', log), 'PXAT', expiry)
  end
  if job ~= '' then
    redis.call('XADD', jobs, 'MINID', '~', now - JOBS_KEPT_MS, '*', 'm', job)
    bells[jobs] = true
  end
  if result ~= '' then
    redis.call('XADD', results, '*', 'm', result)
    bells[results] = true
  end
  for _, node in ipairs(audience) do
    news[node] = news[node] or {}
    local head = table.concat({id, expected, revision, state_size, events_size}, ' ')
    table.insert(news[node], head .. '\n' .. state .. events)
  end
  return 1
end

if stopped then
  beat()
end
for i = 1, #ARGV - 3 do
  reply[2 + i] = commit(KEYS[3 + 2 * i], KEYS[4 + 2 * i], ARGV[3 + i])
end
for node, changes in pairs(news) do
  redis.call('SPUBLISH', channels .. node, table.concat(changes))
end
for stream in pairs(bells) do
  redis.call('SPUBLISH', stream, '')
end
return reply
