-- Commit changes to several games, each one whole or not at all. See `commit_arguments`.
-- KEYS: pulse, deadlines, results, takebacks, daily turns, the five queues of jobs, and then each
-- change's game and log.
-- ARGV: this node, the channel prefix, the time at which the oldest decision lapses, the end of the
-- last outage that all decisions knew of, and then seven fields for each change.
-- Returns the time, the outages, and the index of each change that was refused.
-- A full Redis refuses a script only at its first write, and only if that needs memory: so the
-- first write here is always an HSET or a ZADD, and nothing before it changes anything.
local JOBS_KEPT_MS = 60000 -- by then the game has moved on without the computers
local call, sub, KEYS, ARGV = redis.call, string.sub, KEYS, ARGV
local FIRST_STREAM, FIRST_QUEUE, FIRST_GAME = 3, 6, 11 -- in KEYS
local FIRST_CHANGE, FIELDS = 5, 7 -- in ARGV
local deadlines, own_node, channels = KEYS[2], ARGV[1], ARGV[2]
local is_stale = now > tonumber(ARGV[3]) or resumed > tonumber(ARGV[4])
local reply = {now, counted_from, resumed, total}
local revisions, accepted, scores, news, to_wake, other_nodes = {}, {}, {}, {}, {}, {}

-- Most games of a batch have the same audience, so each text is read once.
local function other_nodes_in(audience)
  if not other_nodes[audience] then
    other_nodes[audience] = {}
    for node in string.gmatch(audience, '(%S+)=') do
      if node ~= own_node then
        table.insert(other_nodes[audience], node)
      end
    end
  end
  return other_nodes[audience]
end

-- A change as other nodes hear of it. See `News`.
local function news_of(id, expected, revision, state, events)
  return table.concat({id, expected, revision, #state, #events}, ' ') .. '\n' .. state .. events
end

-- Only reads. A change that is to be written goes into `accepted`, and its deadline into `scores`.
local function check(index, game, _, id, expected, revision, state, events, deadline, extras)
  local fields = call('HMGET', game, 'revision', 'audience')
  local stored = revisions[id] or fields[1] or ''
  if stored == revision then
    return -- this very change, sent again because its answer was lost
  end
  if stored ~= expected or is_stale then
    reply[#reply + 1] = index
    return
  end
  revisions[id] = revision
  accepted[#accepted + 1] = index
  if deadline ~= '0' then
    scores[#scores + 1], scores[#scores + 2] = deadline, id
  end
  local nodes = other_nodes_in(fields[2] or '')
  for i = 1, #nodes do
    news[nodes[i]] = news[nodes[i]] or {}
    table.insert(news[nodes[i]], news_of(id, expected, revision, state, events))
  end
end

-- See `_extras`.
local function unpack_extras(extras)
  local setup_size, job_size, setup_at = string.match(extras, '^(%d+) (%d+) ()')
  local job_at = setup_at + setup_size
  local entry_at = job_at + job_size
  return sub(extras, setup_at, job_at - 1), sub(extras, job_at, entry_at - 1), sub(extras, entry_at)
end

local function write(_, game, log, id, _, revision, state, events, deadline, extras)
  local setup, job, entry = '', '', ''
  if extras ~= '' then
    setup, job, entry = unpack_extras(extras)
  end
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

local function with_change(index, act)
  local key, field = FIRST_GAME + 2 * index, FIRST_CHANGE + FIELDS * index
  act(index, KEYS[key], KEYS[key + 1], unpack(ARGV, field, field + FIELDS - 1))
end

if stopped then
  beat()
end
for index = 0, (#KEYS - FIRST_GAME - 1) / 2 do
  with_change(index, check)
end
-- One call for all deadlines, because each call is costly. They go first: should a write fail, a
-- game then has the deadline of a turn that never began, which its tick corrects, and never none.
if scores[1] then
  call('ZADD', deadlines, unpack(scores))
end
for i = 1, #accepted do
  with_change(accepted[i], write)
end
for node, heard in pairs(news) do
  call('SPUBLISH', channels .. node, table.concat(heard))
end
for stream in pairs(to_wake) do
  call('SPUBLISH', stream, '')
end
return reply
