-- Commit changes to several games, each one whole or not at all. See `pack_changes`.
-- KEYS: pulse, deadlines, results, takebacks, daily turns, the five queues of jobs, and then each
-- change's game and log.
-- ARGV: this node, the channel prefix, how old a decision may be, the heads, and the parts.
-- Returns the time, the outages, and 1 or 0 for each change.
-- A full Redis refuses a script only at its first write, and only if that needs memory: so the
-- first write here is always an HSET or a ZADD, and nothing before it changes anything.
local JOBS_KEPT_MS = 60000 -- by then the game has moved on without the computers
local call, sub = redis.call, string.sub
local FIRST_STREAM, FIRST_QUEUE, FIRST_GAME = 3, 6, 11 -- in KEYS
local deadlines = KEYS[2]
local own_node, channels, oldest, parts = ARGV[1], ARGV[2], now - ARGV[3], ARGV[5]
local reply = {now, counted_from, resumed, total}
local revisions, writes, scores, news, to_wake = {}, {}, {}, {}, {}
local at = 1 -- in `parts`

local function take(size)
  if size == 0 then
    return ''
  end
  at = at + size
  return sub(parts, at - size, at - 1)
end

-- A change as other nodes hear of it. See `News`.
local function news_of(id, expected, revision, state, events)
  return table.concat({id, expected, revision, #state, #events}, ' ') .. '\n' .. state .. events
end

-- Only reads. If the change holds, it leaves a deadline in `scores` and the rest in `writes`.
local function check_and_queue(game, log, head)
  local id, revision, decided, knew_resumed, deadline, expected_size, state_size,
        events_size, setup_size, job_size, entry_size = unpack(head)
  local expected, state, events = take(expected_size), take(state_size), take(events_size)
  local setup, job, entry = take(setup_size), take(job_size), take(entry_size)

  local stored, audience = unpack(call('HMGET', game, 'revision', 'audience'))
  stored = revisions[id] or stored or ''
  if stored == revision then
    return 1 -- this very change, sent again because its answer was lost
  end
  if stored ~= expected or knew_resumed < resumed or decided < oldest then
    return 0
  end
  revisions[id] = revision
  if deadline ~= '0' then
    scores[#scores + 1], scores[#scores + 2] = deadline, id
  end
  writes[#writes + 1] = {game, log, id, revision, state, events, setup, job, entry, deadline}
  for node in string.gmatch(audience or '', '(%S+)=') do
    if node ~= own_node then
      news[node] = news[node] or {}
      table.insert(news[node], news_of(id, expected, revision, state, events))
    end
  end
  return 1
end

local function write(game, log, id, revision, state, events, setup, job, entry, deadline)
  call('HSET', game, 'revision', revision, 'state', state)
  if setup ~= '' then
    call('HSET', game, 'setup', setup)
  end
  call('APPEND', log, events)
  if deadline == '0' then -- the game is over
    call('ZREM', deadlines, id)
    -- Writing the log anew frees the room that APPEND keeps spare.
    call('SET', log, call('GET', log), 'KEEPTTL')
  end
  if job ~= '' then
    local jobs = KEYS[FIRST_QUEUE + sub(job, 1, 1)]
    call('XADD', jobs, 'MINID', '~', now - JOBS_KEPT_MS, '*', 'm', sub(job, 2))
    to_wake[jobs] = true
  end
  if entry ~= '' then
    local stream = KEYS[FIRST_STREAM + sub(entry, 1, 1)]
    call('XADD', stream, '*', 'm', sub(entry, 2))
    to_wake[stream] = true
  end
end

if stopped then
  beat()
end
for i, head in ipairs(cjson.decode(ARGV[4])) do
  local key = FIRST_GAME + 2 * (i - 1)
  reply[#reply + 1] = check_and_queue(KEYS[key], KEYS[key + 1], head)
end
-- All at once, as each call is dear. They go first: should a write fail, a game then has the
-- deadline of a turn that never began, which its tick puts right, and never none at all.
if scores[1] then
  call('ZADD', deadlines, unpack(scores))
end
for i = 1, #writes do
  write(unpack(writes[i]))
end
for node, heard in pairs(news) do
  call('SPUBLISH', channels .. node, table.concat(heard))
end
for stream in pairs(to_wake) do
  call('SPUBLISH', stream, '')
end
return reply
