-- Commit changes to several games, each one whole or not at all. See `Change.argument`.
-- KEYS: pulse, deadlines, jobs, results, then each change's game and log.
-- ARGV: this node, the channel prefix, how old a decision may be, then the changes.
-- Returns the time, the end of the last outage, and 1 or 0 for each change.
-- A full Redis refuses a script only at its first write, and only if that needs memory: so the
-- first write here is always an HSET or a ZADD, and nothing before it changes anything.
local JOBS_KEPT_MS = 60000 -- by then the game has moved on without the computers
local HEAD = '^(%S+) (%S*) (%S+) (%d+) (%d+) (%d+) (%d+) (%d+) (%d+) (%d+) (%d+) (%d+)\n()'
local deadlines, jobs, results = KEYS[2], KEYS[3], KEYS[4]
local own_node, channels, oldest = ARGV[1], ARGV[2], now - ARGV[3]
local reply, revisions, writes, scores, news, bells = {now, resumed}, {}, {}, {}, {}, {}

-- Only reads. For a change that holds, it leaves a deadline in `scores` and the rest in `writes`.
local function check_and_queue(game, log, change)
  local id, expected, revision, decided, knew_resumed, deadline, expiry,
        state_size, events_size, setup_size, job_size, result_size, at = string.match(change, HEAD)
  local stored, audience = unpack(redis.call('HMGET', game, 'revision', 'audience'))
  stored = revisions[id] or stored or ''
  if stored == revision then
    return 1 -- this very change, sent again because its answer was lost
  end
  if stored ~= expected or tonumber(knew_resumed) < resumed or tonumber(decided) < oldest then
    return 0
  end
  revisions[id] = revision
  if deadline ~= '0' then
    scores[#scores + 1], scores[#scores + 2] = deadline, id
  end

  local function part(size)
    at = at + size
    return string.sub(change, at - size, at - 1)
  end
  local state, events = part(state_size), part(events_size)
  local setup, job, result = part(setup_size), part(job_size), part(result_size)

  writes[#writes + 1] = function()
    redis.call('HSET', game, 'revision', revision, 'state', state)
    if setup ~= '' then
      redis.call('HSET', game, 'setup', setup)
    end
    redis.call('APPEND', log, events)
    if deadline == '0' then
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
  end
  for node in string.gmatch(audience or '', '(%S+)=') do
    if node ~= own_node then
      local head = table.concat({id, expected, revision, state_size, events_size}, ' ')
      news[node] = news[node] or {}
      table.insert(news[node], head .. '\n' .. state .. events)
    end
  end
  return 1
end

if stopped then
  beat()
end
for i = 1, #ARGV - 3 do
  reply[2 + i] = check_and_queue(KEYS[3 + 2 * i], KEYS[4 + 2 * i], ARGV[3 + i])
end
-- All at once, as each call is dear. They go first: should a write fail, a game then has the
-- deadline of a turn that never began, which its tick puts right, and never none at all.
if scores[1] then
  redis.call('ZADD', deadlines, unpack(scores))
end
for _, write in ipairs(writes) do
  write()
end
for node, changes in pairs(news) do
  redis.call('SPUBLISH', channels .. node, table.concat(changes))
end
for stream in pairs(bells) do
  redis.call('SPUBLISH', stream, '')
end
return reply
