#!lua
-- Stores a batch of table commits, each of which succeeds or fails alone.
--
-- ARGV[1]  the committing node's id
-- ARGV[2]  JSON: the commits' plans, field by field. See tables/batch.ts
-- then, for each commit, four texts that are opaque here: state or amendment, pot, transfers, hand record
-- then each commit's envelope, unless the node believes that it is alone
--
-- Returns the room's time, 1 if there are other nodes or else 0, then for each commit one of
--   STAMP, if it was stored  {'stale'}  {'repeat', REPLY}  {'signedOut'}  {'tooManyTables'}  {'roomFull'}
-- If there are other nodes and no envelopes, it stores nothing and returns only the first two.
--
-- A script is never rolled back, so writes wait in a queue until every commit has been checked. That also lets
-- one Redis command serve the whole batch.
--include time
--include room-clock
--include index
--include broke

local node = ARGV[1]
local batch = cjson.decode(ARGV[2])
-- The rules ran on the node's idea of the room's time, which an outage or a long pause makes wrong.
local MAX_AHEAD_MS, MAX_BEHIND_MS = 1000, 5000

-- The committing node delivers to its own sockets directly, so alone it has nobody to tell.
local nodes = redis.call('ZRANGE', key.nodes, 0, 1)
local hasCompany = #nodes > 1 or (#nodes == 1 and nodes[1] ~= node)
local lastText = 2 + 4 * #batch.tableIds
if hasCompany and #ARGV == lastText then return { roomMs, 1 } end

local function lookUp(command, name, fields)
  return #fields > 0 and redis.call(command, name, unpack(fields)) or {}
end

local versions = lookUp('HMGET', key.versions, batch.tableIds)
local expiries = lookUp('ZMSCORE', key.sessions, batch.sessions)
local replies = lookUp('HMGET', key.commands, batch.commandIds)
local earlierReplies = lookUp('HMGET', key.earlierCommands, batch.commandIds)
local balances = lookUp('ZMSCORE', key.balances, batch.accounts)
-- What the batch's earlier commits have changed, by command id and by account.
local newReplies, newBalances = {}, {}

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

local function refusalOf(i)
  for c = (batch.lastCommands[i - 1] or 0) + 1, batch.lastCommands[i] do
    local reply = replies[c] or earlierReplies[c] or newReplies[batch.commandIds[c]]
    if reply then return { 'repeat', reply } end
    if (tonumber(expiries[c]) or 0) <= realMs then return { 'signedOut' } end
  end
  if (versions[i] or '') ~= batch.prevs[i] then return { 'stale' } end
  if batch.nows[i] > roomMs + MAX_AHEAD_MS or batch.nows[i] < roomMs - MAX_BEHIND_MS then return { 'stale' } end
  for a = (batch.lastAccounts[i - 1] or 0) + 1, batch.lastAccounts[i] do
    local chips, before = newBalances[batch.accounts[a]] or balances[a] or '-1', batch.chipsBefore[a]
    -- Comparing texts is quicker, but Redis may write a score in another way.
    if chips ~= before and tonumber(chips) ~= tonumber(before) then return { 'stale' } end
  end
  local listing = batch.extras[i] and batch.extras[i].listing
  return listing and refusalOfListing(batch.tableIds[i], listing, batch.prevs[i] == '')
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

local function storeExtras(id, extras, record, stamp)
  for number = 1, extras.dropsAmendments or 0 do
    queue('HDEL', key.amendments, string.format('%s:%d', id, number))
  end
  if extras.closes then
    queue('HDEL', key.tables, id)
    queue('HDEL', key.versions, id)
    queue('ZREM', key.deadlines, id)
  end
  if extras.listing or extras.closes then storeListing(id, extras.listing) end
  if extras.hand then storeHand(extras.hand, record, stampText(stamp)) end
  if extras.emptiesPot then queue('HDEL', key.pots, id) end
end

local function store(i, state, pot, transferList, record)
  local id, version, stamp = batch.tableIds[i], batch.versions[i], nextMicrosecond()
  for c = (batch.lastCommands[i - 1] or 0) + 1, batch.lastCommands[i] do
    newReplies[batch.commandIds[c]] = batch.replies[c]
    queue('HSET', key.commands, batch.commandIds[c], batch.replies[c])
  end
  if batch.deadlines[i] then queue('ZADD', key.deadlines, batch.deadlines[i], id) end
  if version and hasCompany then envelopes[#envelopes + 1] = stampText(stamp) .. '\t' .. ARGV[lastText + i] end
  if state ~= '' then
    local amendment = batch.amendments[i]
    queue('HSET', amendment and key.amendments or key.tables, amendment or id, state)
    queue('HSET', key.versions, id, version)
  end
  if batch.extras[i] then storeExtras(id, batch.extras[i], record, stamp) end
  if pot ~= '' then queue('HSET', key.pots, id, pot) end
  if transferList ~= '' then
    transfers[#transfers + 1] = transferList
    houseChange = houseChange + batch.houseChanges[i]
    for a = (batch.lastAccounts[i - 1] or 0) + 1, batch.lastAccounts[i] do
      local account, chips = batch.accounts[a], batch.chipsAfter[a]
      if chips then
        newBalances[account] = chips
        queue('ZADD', key.balances, chips, account)
        if chips == '0' then broke[#broke + 1] = account end
      end
    end
  end
  return stamp
end

local results = { roomMs, hasCompany and 1 or 0 }
for i = 1, #batch.tableIds do
  results[i + 2] = refusalOf(i) or store(i, unpack(ARGV, 4 * i - 1, 4 * i + 2))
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
