#!lua
-- Stores one commit of a contest, whole or not at all. The tables of a new round are opened by the same writes that
-- seat their players, so no crash can seat someone twice or leave them out.
--
-- ARGV[1]  JSON: the plan. See contests/plan.ts
-- Returns what commit.lua does for a batch of one.
--include time
--include room-clock

local MAX_AHEAD_MS, MAX_BEHIND_MS = 1000, 5000
local plan = cjson.decode(ARGV[1])
local keys = {
  contests = key.contests,
  contestAmendments = key.contestAmendments,
  contestVersions = key.contestVersions,
  contestSummaries = key.contestSummaries,
  contestIndex = key.contestIndex,
  tableReports = key.tableReports,
  tables = key.tables,
  versions = key.versions,
  deadlines = key.deadlines,
}

local function storeReply(command, reply)
  if command.key then redis.call('HSET', key.commands, command.key, reply) end
end

for index, command in ipairs(plan.commands) do
  if command.key then
    local reply = redis.call('HGET', key.commands, command.key) or redis.call('HGET', key.earlierCommands, command.key)
    if reply then return { roomMs, { index - 1, reply } } end
    local expiry = tonumber(redis.call('ZSCORE', key.sessions, command.session)) or 0
    if expiry <= realMs then return { roomMs, { index - 1 } } end
  end
end
if (redis.call('HGET', key.contestVersions, plan.code) or '') ~= plan.prev then return { roomMs, 'stale' } end
if plan.now > roomMs + MAX_AHEAD_MS or plan.now < roomMs - MAX_BEHIND_MS then return { roomMs, 'stale' } end

-- A limit is on the members of the index that start with a prefix, or else on the room's tables.
for _, limit in ipairs(plan.limits) do
  local count = limit.range and redis.call('ZLEXCOUNT', key.contestIndex, unpack(limit.range))
    or redis.call('HLEN', key.versions)
  if count > limit.most then
    storeReply(plan.commands[#plan.commands], limit.reply)
    return { roomMs, { #plan.commands - 1, limit.reply } }
  end
end

for _, command in ipairs(plan.commands) do
  storeReply(command, command.reply)
end
for _, write in ipairs(plan.writes) do
  redis.call(write[1], keys[write[2]], unpack(write, 3))
end
for _, earned in ipairs(plan.points) do
  if redis.call('HEXISTS', key.accounts, earned[1]) == 1 then redis.call('ZINCRBY', key.points, earned[2], earned[1]) end
end
if #plan.points > 0 then redis.call('HINCRBY', key.season, 'contests', '1') end
-- A deadline of 0 was set by a table that closed, perhaps after the contest was read. It must not be put off.
if not plan.deadline then
  redis.call('ZREM', key.deadlines, plan.deadlineId)
elseif redis.call('ZSCORE', key.deadlines, plan.deadlineId) ~= '0' then
  redis.call('ZADD', key.deadlines, plan.deadline, plan.deadlineId)
end
return { roomMs, nextMicrosecond() }
