#!lua
-- Stores a batch of commits to tables, or to contests. Each is checked, and then stored whole or not at all.
--
-- ARGV[1]  JSON: {nodeId, now, isAlone, acknowledged, versions, plans}. See documents/plan.ts
--
-- Returns {ROOM_TIME, IS_ALONE, WRITE_COUNT, VERDICTS}, with a verdict for each plan:
--   STAMP            it was stored
--   'stale'          the rules read something that has changed since
--   {INDEX, REPLY}   that command of it, from 0, has been answered before or meets a limit
--   {INDEX}          that command's session is over
--include time
--include room-clock
--include going-back
--include index
--include broke
--include stakes
--include wealth
--include bulk
--include listing

-- The keys that a plan may name.
local keys = {
  tables = key.tables,
  amendments = key.amendments,
  versions = key.versions,
  deadlines = key.deadlines,
  holdings = key.holdings,
  pots = key.pots,
  hands = key.hands,
  outcomes = key.outcomes,
  tableReports = key.tableReports,
  contests = key.contests,
  contestAmendments = key.contestAmendments,
  contestVersions = key.contestVersions,
  contestSummaries = key.contestSummaries,
  contestIndex = key.contestIndex,
  season = key.season,
  staffLog = key.staffLog,
  storedCommands = key.storedCommands,
}

local batch = cjson.decode(ARGV[1])
local writeCount = countWrite(batch.nodeId, batch.acknowledged)

local isAlone = true
for _, nodeId in ipairs(callWithTexts('ZRANGE', key.nodes, '0', '-1')) do
  if nodeId ~= batch.nodeId then isAlone = false end
end
-- The rules ran on the node's idea of the room's time, which an outage or a long pause makes wrong.
local MAX_AHEAD_MS, MAX_BEHIND_MS = 1000, 5000
local isTimeWrong = batch.now > roomMs + MAX_AHEAD_MS or batch.now < roomMs - MAX_BEHIND_MS
local arePremisesWrong = isTimeWrong or (batch.isAlone and not isAlone)

-- Everything that the checks need is read once. `replies` and `balances` then follow what the batch stores.
local ids, commandKeys, sessionIds, accounts = {}, {}, {}, {}
for i, plan in ipairs(batch.plans) do
  ids[i] = plan.id
  for _, command in ipairs(plan.commands) do
    commandKeys[#commandKeys + 1], sessionIds[#sessionIds + 1] = command[1], command[2]
  end
  for _, balance in ipairs(plan.balances or NONE) do
    accounts[#accounts + 1] = balance[1]
  end
end
local versions = readInto({}, 'HMGET', keys[batch.versions], ids)
local replies = readInto(readInto({}, 'HMGET', key.earlierCommands, commandKeys), 'HMGET', key.commands, commandKeys)
local expiries = readInto({}, 'ZMSCORE', key.sessions, sessionIds)
local balances = readInto({}, 'ZMSCORE', key.balances, accounts)

local function storeReply(commandKey, reply)
  if commandKey == '' then return end
  replies[commandKey] = reply
  write('HSET', key.commands, commandKey, reply)
end

local function isOver(limit)
  -- What the batch's earlier commits have added counts too.
  flushWrites()
  local name, range = keys[limit.key], limit.range
  return (range and redis.call('ZLEXCOUNT', name, range[1], range[2]) or redis.call('HLEN', name)) > limit.most
end

-- The verdict on a plan that cannot be stored.
local function check(plan)
  for index, command in ipairs(plan.commands) do
    local commandKey, session = command[1], command[2]
    if replies[commandKey] then return { index - 1, replies[commandKey] } end
    if session ~= '' and (tonumber(expiries[session]) or 0) <= realMs then return { index - 1 } end
  end
  if arePremisesWrong or (versions[plan.id] or '') ~= plan.prev then return 'stale' end
  for _, balance in ipairs(plan.balances or NONE) do
    if tonumber(balances[balance[1]] or -1) ~= tonumber(balance[2]) then return 'stale' end
  end
  local field = plan.unchanged
  if field and redis.call('HGET', keys[field[1]], field[2]) ~= field[3] then return 'stale' end
  for _, limit in ipairs(plan.limits or NONE) do
    if isOver(limit) then
      storeReply(plan.commands[#plan.commands][1], limit.reply)
      return { #plan.commands - 1, limit.reply }
    end
  end
end

local played = {}

local function fileHand(hand, stamp)
  local entry = stampText(stamp) .. ':' .. hand.id
  write('RPUSH', key.handQueue, entry .. ' ' .. table.concat(hand.scopes, ' '))
  for _, scope in ipairs(hand.scopes) do
    write('ZADD', key.handIndex, '0', scope .. ':' .. entry)
  end
  for _, account in ipairs(hand.accounts) do
    write('ZADD', key.changes, nextStamp(), account)
    played[#played + 1] = account
  end
end

local function addWinnings(winnings)
  for _, account in ipairs(winnings.unlessGuest) do
    if redis.call('ZSCORE', key.guests, account) then return end
  end
  for _, net in ipairs(winnings.nets) do
    write('ZINCRBY', key.winnings, net[2], net[1])
  end
end

-- The batch makes one ledger entry.
local transfers, houseChange, broke = {}, 0, {}

local function store(plan)
  local stamp = nextMicrosecond()
  for _, command in ipairs(plan.commands) do
    storeReply(command[1], command[3])
  end
  for _, words in ipairs(plan.writes) do
    writeAll(words[1], keys[words[2]], words, 3)
  end
  for _, balance in ipairs(plan.balances or NONE) do
    local account, chips = balance[1], balance[3]
    if chips then
      balances[account] = chips
      write('ZADD', key.balances, chips, account)
      if chips == '0' then broke[#broke + 1] = account end
    end
  end
  if plan.transfers then
    transfers[#transfers + 1], houseChange = plan.transfers[1], houseChange + plan.transfers[2]
  end
  if plan.hand then fileHand(plan.hand, stamp) end
  if plan.winnings then addWinnings(plan.winnings) end
  if plan.listing then storeListing(plan.id, plan.listing) end
  for _, earned in ipairs(plan.points or NONE) do
    if redis.call('HEXISTS', key.accounts, earned[1]) == 1 then write('ZINCRBY', key.points, earned[2], earned[1]) end
  end
  for _, notice in ipairs(plan.notices or NONE) do
    local head = string.format('%s %s %d\n', notice[2], batch.nodeId, stamp)
    callWithTexts('PUBLISH', key.bus .. ':' .. notice[1], head .. notice[3])
  end
  return stamp
end

local verdicts = {}
for i, plan in ipairs(batch.plans) do
  verdicts[i] = check(plan) or store(plan)
end

flushWrites()
if houseChange ~= 0 then redis.call('INCRBY', key.house, houseChange) end
if #transfers > 0 then
  callWithTexts('XADD', key.ledger, '*', 'transfers', '[' .. table.concat(transfers, ',') .. ']')
end
for _, account in ipairs(broke) do
  wakeTablesOf(account)
end
for _, account in ipairs(played) do
  rankByWealth(account)
end
return { roomMs, isAlone and 1 or 0, writeCount, verdicts }
