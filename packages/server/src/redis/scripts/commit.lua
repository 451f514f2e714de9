#!lua
-- Stores a batch of table commits, each of which succeeds or fails alone.
--
-- ARGV[1]  the committing node's id
-- ARGV[2]  JSON: the commits, field by field. See tables/batch.ts
-- then five texts for each commit, opaque here: state or amendment, pot, transfers, hand record, update for other nodes
--
-- Returns the room's time, then for each commit one of
--   STAMP            it was stored
--   'stale'          the rules read something that has changed since
--   {INDEX, REPLY}   that command of it, from 0, has been answered before or meets a limit
--   {INDEX}          that command's session is over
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
local isTimeWrong = batch.now > roomMs + MAX_AHEAD_MS or batch.now < roomMs - MAX_BEHIND_MS

local function lookUp(command, name, fields)
  return #fields > 0 and callWithTexts(command, name, unpack(fields)) or {}
end

local versions = lookUp('HMGET', key.versions, batch.tableIds)
local expiries = lookUp('ZMSCORE', key.sessions, batch.sessions)
local replies = lookUp('HMGET', key.commands, batch.commandKeys)
local earlierReplies = lookUp('HMGET', key.earlierCommands, batch.commandKeys)
local balances = lookUp('ZMSCORE', key.balances, batch.accounts)

-- The committing node delivers to its own sockets directly. Other nodes hear of the tables and accounts that they serve.
local nodes, others = callWithTexts('ZRANGE', key.nodes, '0', '-1'), {}
for _, id in ipairs(nodes) do
  if id ~= node then others[#others + 1] = id end
end
local isAlone = #nodes == 1 and #others == 0
local function subscribersOf(kind, ids)
  if isAlone then return {} end
  local channels, prefix = {}, key.bus .. kind
  for i = 1, #ids do
    channels[i] = prefix .. ids[i]
  end
  local counts, reply = {}, lookUp('PUBSUB', 'NUMSUB', channels)
  for i = 1, #ids do
    counts[i] = reply[2 * i]
  end
  return counts
end
local serving, othersServing = subscribersOf(':table:', batch.tableIds), {}
for i, version in ipairs(batch.versions) do
  othersServing[i] = version and (serving[i] or 0) - (batch.isSubscribed[i] and 1 or 0) or 0
end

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
  local count = #write
  write[count + 1], write[count + 2] = first, second
end

--include listing

local function storeReply(c, reply)
  if batch.commandKeys[c] == '' then return end
  newReplies[batch.commandKeys[c]] = reply
  queue('HSET', key.commands, batch.commandKeys[c], reply)
end

local function refusalOf(i, update)
  local first, last = (batch.lastCommands[i - 1] or 0) + 1, batch.lastCommands[i]
  for c = first, last do
    local reply = replies[c] or earlierReplies[c] or newReplies[batch.commandKeys[c]]
    if reply then return { c - first, reply } end
    if batch.sessions[c] ~= '' and (tonumber(expiries[c]) or 0) <= realMs then return { c - first } end
  end
  if isTimeWrong or (versions[i] or '') ~= batch.prevs[i] then return 'stale' end
  if othersServing[i] > 0 and update == '' then return 'stale' end
  for a = (batch.lastAccounts[i - 1] or 0) + 1, batch.lastAccounts[i] do
    local chips, before = newBalances[batch.accounts[a]] or balances[a] or '-1', batch.chipsBefore[a]
    -- Comparing texts is quicker, but Redis may write a score in another way.
    if chips ~= before and tonumber(chips) ~= tonumber(before) then return 'stale' end
  end
  local listing = batch.extras[i] and batch.extras[i].listing
  local reply = listing and refusalOfListing(batch.tableIds[i], listing, batch.prevs[i] == '')
  if reply then
    storeReply(last, reply)
    return { last - first, reply }
  end
end

local houseChange, transfers, messages, broke = 0, {}, {}, {}
-- Balances that changed at a table which some node doesn't serve.
local untold = { accounts = {}, commits = {}, chips = {}, stamps = {} }

-- Commits that all the other nodes serve go a few to a message, on those nodes' own channels, which spares this one the
-- echo. Lua is slow to join more than 8 KiB, which is about five commits of three fields.
local FIELDS_PER_MESSAGE = 15
local head, forOthers = 'commits ' .. node .. '\n', {}

local function tell(i, update, state, stamp)
  if othersServing[i] ~= #others then
    local channel = key.bus .. ':table:' .. batch.tableIds[i]
    messages[#messages + 1] = { channel, head .. table.concat({ update, state, stamp }, '\t') }
    return
  end
  local count = #forOthers
  forOthers[count + 1] = count % FIELDS_PER_MESSAGE == 0 and head .. update or update
  forOthers[count + 2], forOthers[count + 3] = state, stamp
end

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
  for number = 1, extras.dropsAmendments do
    queue('HDEL', key.amendments, string.format('%s:%d', id, number))
  end
  if extras.closes then
    queue('HDEL', key.tables, id)
    queue('HDEL', key.versions, id)
    queue('ZREM', key.deadlines, id)
  end
  if extras.listing or extras.closes then storeListing(id, extras.listing) end
  if extras.hand then storeHand(extras.hand, record, stampText(stamp)) end
  if extras.report then queue('HSET', key.tableReports, id, extras.report) end
  if extras.wakes then writes[#writes + 1] = { 'ZADD', key.deadlines, 'XX', '0', extras.wakes } end
end

local function store(i, state, pot, transferList, record, update)
  local id, version, stamp = batch.tableIds[i], batch.versions[i], nextMicrosecond()
  for c = (batch.lastCommands[i - 1] or 0) + 1, batch.lastCommands[i] do
    storeReply(c, batch.replies[c] or '{"ok":true}')
  end
  if batch.deadlines[i] then queue('ZADD', key.deadlines, batch.deadlines[i], id) end
  if othersServing[i] > 0 then tell(i, update, state, stampText(stamp)) end
  if state ~= '' then
    local amendment = batch.amendments[i]
    queue('HSET', amendment and key.amendments or key.tables, amendment or id, state)
    queue('HSET', key.versions, id, version)
  end
  if batch.extras[i] then storeExtras(id, batch.extras[i], record, stamp) end
  if pot == 'null' then
    queue('HDEL', key.pots, id)
  elseif pot ~= '' then
    queue('HSET', key.pots, id, pot)
  end
  if transferList ~= '' then
    transfers[#transfers + 1] = transferList
    houseChange = houseChange + (batch.houseChanges[i] or 0)
    for a = (batch.lastAccounts[i - 1] or 0) + 1, batch.lastAccounts[i] do
      local account, chips = batch.accounts[a], batch.chipsAfter[a]
      if chips then
        newBalances[account] = chips
        queue('ZADD', key.balances, chips, account)
        if chips == '0' then broke[#broke + 1] = account end
        if othersServing[i] ~= #others then
          local n = #untold.accounts + 1
          untold.accounts[n], untold.commits[n], untold.chips[n], untold.stamps[n] = account, i, chips, stamp
        end
      end
    end
  end
  return stamp
end

local results = { roomMs }
for i = 1, #batch.tableIds do
  results[i + 1] = refusalOf(i, ARGV[5 * i + 2]) or store(i, unpack(ARGV, 5 * i - 2, 5 * i + 2))
end

for _, write in ipairs(writes) do
  callWithTexts(unpack(write))
end
if houseChange ~= 0 then redis.call('INCRBY', key.house, houseChange) end
if #transfers > 0 then
  redis.call('XADD', key.ledger, '*', 'transfers', '[' .. table.concat(transfers, ',') .. ']')
end
for _, account in ipairs(broke) do
  wakeTablesOf(account)
end
for first = 1, #forOthers, FIELDS_PER_MESSAGE do
  local text = table.concat(forOthers, '\t', first, math.min(#forOthers, first + FIELDS_PER_MESSAGE - 1))
  for _, other in ipairs(others) do
    callWithTexts('PUBLISH', key.bus .. ':node:' .. other, text)
  end
end
for _, message in ipairs(messages) do
  callWithTexts('PUBLISH', message[1], message[2])
end
-- A table's nodes subscribe to its players too, so only more subscribers than the table's mean another node.
for n, count in ipairs(subscribersOf(':account:', untold.accounts)) do
  if count > serving[untold.commits[n]] then
    local account, chips, stamp = untold.accounts[n], untold.chips[n], untold.stamps[n]
    local text = string.format('balance %s\n{"accountId":"%s","chips":%s,"stamp":%d}', node, account, chips, stamp)
    callWithTexts('PUBLISH', key.bus .. ':account:' .. account, text)
  end
end
return results
