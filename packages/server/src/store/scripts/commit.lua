#!lua
-- Stores a batch of table commits, each of which succeeds or fails alone. See tables/commit.ts for their fields.
--
-- ARGV[1]  the committing node's id
-- ARGV[2]  JSON: the list of commits' plans
-- then, for each commit, four texts that are opaque here: state or amendment, pot, transfers, hand record
-- then each commit's envelope, unless the node believes that it is alone
--
-- Returns the room's time, 1 if there are other nodes or else 0, then for each commit one of
--   {'stored', STAMP}  {'stale'}  {'repeat', REPLY}  {'signedOut'}  {'tooManyTables'}  {'roomFull'}
-- If there are other nodes and no envelopes, it stores nothing and returns only the first two.
--
-- A script is never rolled back, so writes wait in a queue until every commit has been checked. That also lets
-- one Redis command serve the whole batch.
--include time
--include room-clock
--include index
--include broke

local node = ARGV[1]
local plans = cjson.decode(ARGV[2])
-- The rules ran on the node's idea of the room's time, which an outage or a long pause makes wrong.
local MAX_AHEAD_MS, MAX_BEHIND_MS = 1000, 5000

-- The committing node delivers to its own sockets directly, so alone it has nobody to tell.
local nodes = redis.call('ZRANGE', key.nodes, 0, 1)
local hasCompany = #nodes > 1 or (#nodes == 1 and nodes[1] ~= node)
local lastText = 2 + 4 * #plans
if hasCompany and #ARGV == lastText then return { roomMs, 1 } end

local function lookUp(command, name, fields)
  local found = {}
  if #fields > 0 then
    for i, value in ipairs(redis.call(command, name, unpack(fields))) do
      found[fields[i]] = value
    end
  end
  return found
end

local tableIds, sessionIds, commandIds, accountIds = {}, {}, {}, {}
for _, plan in ipairs(plans) do
  tableIds[#tableIds + 1] = plan.tableId
  for _, command in ipairs(plan.commands) do
    sessionIds[#sessionIds + 1] = command.session
    commandIds[#commandIds + 1] = command.id
  end
  for account in pairs(plan.reliesOn) do
    accountIds[#accountIds + 1] = account
  end
end
local versions = lookUp('HMGET', key.versions, tableIds)
local sessions = lookUp('ZMSCORE', key.sessions, sessionIds)
local replies = lookUp('HMGET', key.commands, commandIds)
local earlierReplies = lookUp('HMGET', key.earlierCommands, commandIds)
local balances = lookUp('ZMSCORE', key.balances, accountIds)

local writes, writesByTarget = {}, {}
local function queue(command, name, first, second)
  local byCommand = writesByTarget[name]
  if not byCommand then
    byCommand = {}
    writesByTarget[name] = byCommand
  end
  local write = byCommand[command]
  if not write then
    write = { command, name }
    byCommand[command] = write
    writes[#writes + 1] = write
  end
  write[#write + 1] = first
  write[#write + 1] = second
end

--include listing

local function refusalOf(plan)
  for _, command in ipairs(plan.commands) do
    local reply = replies[command.id] or earlierReplies[command.id]
    if reply then return { 'repeat', reply } end
    if (tonumber(sessions[command.session]) or 0) <= realMs then return { 'signedOut' } end
  end
  if (versions[plan.tableId] or '') ~= plan.prev then return { 'stale' } end
  if plan.now > roomMs + MAX_AHEAD_MS or plan.now < roomMs - MAX_BEHIND_MS then return { 'stale' } end
  for account, chips in pairs(plan.reliesOn) do
    if (tonumber(balances[account]) or -1) ~= chips then return { 'stale' } end
  end
  return plan.listing and refusalOfListing(plan)
end

local houseChange, transfers, envelopes, broke = 0, {}, {}, {}

local function storeHand(hand, record, stamp)
  local entry = stamp .. ':' .. hand.id
  queue('HSET', key.hands, hand.id, record)
  queue('RPUSH', key.handQueue, entry .. ' ' .. table.concat(hand.scopes, ' '))
  for _, scope in ipairs(hand.scopes) do
    queue('ZADD', key.handIndex, '0', scope .. ':' .. entry)
  end
  for _, player in ipairs(hand.players) do
    queue('ZADD', key.changes, nextStamp(), player.id)
    if player.outcome then writes[#writes + 1] = { 'HINCRBY', key.outcomes, player.id .. ':' .. player.outcome, '1' } end
    if player.net then writes[#writes + 1] = { 'ZINCRBY', key.winnings, player.net, player.id } end
  end
end

local function store(plan, envelope, state, pot, transferList, record)
  local id, stamp = plan.tableId, nextStamp()
  for _, command in ipairs(plan.commands) do
    replies[command.id] = command.reply
    queue('HSET', key.commands, command.id, command.reply)
  end
  if plan.deadline then queue('ZADD', key.deadlines, plan.deadline, id) end
  if plan.version then
    versions[id] = plan.version
    if hasCompany then envelopes[#envelopes + 1] = stamp .. '\t' .. envelope end
  end
  for number = 1, plan.dropsAmendments or 0 do
    queue('HDEL', key.amendments, id .. ':' .. number)
  end
  if plan.closes then
    queue('HDEL', key.tables, id)
    queue('HDEL', key.versions, id)
    queue('ZREM', key.deadlines, id)
  elseif plan.version then
    if plan.amendment then
      queue('HSET', key.amendments, id .. ':' .. plan.amendment, state)
    else
      queue('HSET', key.tables, id, state)
    end
    queue('HSET', key.versions, id, plan.version)
  end
  if plan.listing or plan.closes then storeListing(id, plan.listing) end
  if plan.hand then storeHand(plan.hand, record, stamp) end
  if plan.emptiesPot then queue('HDEL', key.pots, id) end
  if pot ~= '' then queue('HSET', key.pots, id, pot) end
  if transferList ~= '' then
    transfers[#transfers + 1] = transferList
    houseChange = houseChange + plan.houseChange
    for account, chips in pairs(plan.balances) do
      balances[account] = chips
      queue('ZADD', key.balances, chips, account)
      if chips == 0 then broke[#broke + 1] = account end
    end
  end
  return { 'stored', stamp }
end

local results = { roomMs, hasCompany and 1 or 0 }
for i, plan in ipairs(plans) do
  results[i + 2] = refusalOf(plan) or store(plan, ARGV[lastText + i], unpack(ARGV, 4 * i - 1, 4 * i + 2))
end

for _, write in ipairs(writes) do
  redis.call(unpack(write))
end
if houseChange ~= 0 then redis.call('INCRBY', key.house, houseChange) end
if #transfers > 0 then
  redis.call('XADD', key.ledger, '*', 'transfers', '[' .. table.concat(transfers, ',') .. ']')
end
for _, account in ipairs(broke) do
  wakeTablesOf(account)
end
if #envelopes > 0 then
  redis.call('PUBLISH', key.bus, 'commits ' .. node .. '\n' .. table.concat(envelopes, '\n'))
end
return results
