#!lua
-- Creates, changes and removes accounts, with the chips and sessions that go with that. Each change succeeds or
-- fails alone, and all its checks come before its first write. See accounts/change.ts for the fields.
--
-- ARGV[1]  JSON: the list of changes
-- ARGV[2]  the most chips that an account may hold
-- ARGV[3]  the most sessions that it may have
-- ARGV[4]  the most entries that the staff log keeps
-- ARGV[5]  the most ended sessions whose reasons are kept
-- Returns {OUTCOME, BALANCE} for each change, the outcome being done, repeat, stale, loginTaken or lookalike.
--include time
--include index
--include stakes
--include wealth
--include broke
--include shelf
--include session-end

local maxChips, maxSessions = tonumber(ARGV[2]), tonumber(ARGV[3])
local transfers, notices = {}, {}

local function refusalOf(change, chips)
  local once = change.once
  if once and redis.call('HEXISTS', key.commands, once) + redis.call('HEXISTS', key.earlierCommands, once) > 0 then
    return 'repeat'
  end
  if (redis.call('HGET', key.accounts, change.id) or '') ~= change.before then return 'stale' end
  if change.staffLink and not redis.call('ZSCORE', key.staffLinks, change.staffLink) then return 'stale' end
  if change.ifChips and (chips ~= change.ifChips.balance or stakedBy(change.id) ~= change.ifChips.staked) then
    return 'stale'
  end
  if change.login and change.login ~= change.oldLogin and redis.call('HEXISTS', key.logins, change.login) == 1 then
    return 'loginTaken'
  end
  if change.allowLookalike or change.login == change.oldLogin then return end
  for _, prefix in ipairs(change.lookalikes) do
    for _, id in ipairs(indexed(key.lookalikes, prefix)) do
      if id ~= change.id and redis.call('HEXISTS', key.accounts, id) == 1 then return 'lookalike' end
    end
  end
end

local function transfer(id, chips, amount, reason)
  amount = math.max(-chips, math.min(amount, maxChips - chips))
  if amount ~= 0 then
    redis.call('INCRBY', key.house, -amount)
    local from, to = 'house', id
    if amount < 0 then from, to = id, 'house' end
    transfers[#transfers + 1] = { from, to, math.abs(amount), reason }
    if chips + amount == 0 then wakeTablesOf(id) end
  end
  return chips + amount
end

local function endSessions(id, reason, keep, spare)
  local sessions = {}
  for _, digest in ipairs(indexed(key.sessionIndex, id)) do
    local session = id .. ':' .. digest
    if session ~= spare then
      sessions[#sessions + 1] = { id = session, expiresAt = tonumber(redis.call('ZSCORE', key.sessions, session)) or 0 }
    end
  end
  table.sort(sessions, function(a, b) return a.expiresAt > b.expiresAt end)
  for i = keep + 1, #sessions do
    endSession(sessions[i].id, reason, ARGV[5])
  end
end

local function clearResults(id)
  redis.call('ZREM', key.winnings, id)
  redis.call('HDEL', key.outcomes, id .. ':win', id .. ':lose', id .. ':draw')
end

local function erase(id)
  redis.call('HDEL', key.accounts, id)
  redis.call('ZREM', key.balances, id)
  redis.call('ZREM', key.wealth, id)
  redis.call('ZREM', key.points, id)
  clearResults(id)
  for _, part in ipairs(indexed(key.botIndex, id)) do setBotPart(id, part, '') end
  -- A registered account stays among the changes, so that players.dat learns of its going.
  if redis.call('ZREM', key.guests, id) == 1 then redis.call('ZREM', key.changes, id) end
end

local function apply(change, chips)
  local id = change.id
  if change.once then redis.call('HSET', key.commands, change.once, '') end
  if change.oldLogin and change.oldLogin ~= change.login then redis.call('HDEL', key.logins, change.oldLogin) end
  for _, prefix in ipairs(change.oldLookalikes or {}) do redis.call('ZREM', key.lookalikes, prefix .. ':' .. id) end
  for _, prefix in ipairs(change.lookalikes or {}) do redis.call('ZADD', key.lookalikes, 0, prefix .. ':' .. id) end
  for _, member in ipairs(change.oldPeople) do redis.call('ZREM', key.people, member) end
  for _, member in ipairs(change.people) do redis.call('ZADD', key.people, '0', member) end
  if change.staffLog then redis.call('XADD', key.staffLog, 'MAXLEN', '~', ARGV[4], '*', 'entry', change.staffLog) end
  if change.clearResults then clearResults(id) end
  if change.staff then redis.call('DEL', key.staffLinks) end
  if change.signOut then endSessions(id, change.signOut, 0, change.spareSession) end
  if change.session then
    endSessions(id, 'tooManySessions', maxSessions - 1)
    redis.call('ZADD', key.sessions, realMs + change.session.lifeMs, change.session.id)
    redis.call('ZADD', key.sessionIndex, 0, change.session.id)
  end
  redis.call('ZADD', key.changes, nextStamp(), id)
  if change.before ~= '' then notices[#notices + 1] = id end

  if not change.after then
    chips = transfer(id, chips, -chips, 'removal')
    erase(id)
    return chips
  end
  if change.amount then chips = transfer(id, chips, change.amount, change.reason) end
  redis.call('HSET', key.accounts, id, change.after)
  redis.call('HSET', key.logins, change.login, id)
  redis.call('ZADD', key.balances, chips, id)
  if change.amount and redis.call('ZSCORE', key.wealth, id) then rankByWealth(id) end
  if change.guest then
    redis.call('ZADD', key.guests, realMs, id)
  else
    redis.call('ZREM', key.guests, id)
  end
  return chips
end

local results = {}
for i, change in ipairs(cjson.decode(ARGV[1])) do
  local chips = tonumber(redis.call('ZSCORE', key.balances, change.id)) or 0
  local refusal = refusalOf(change, chips)
  results[i] = { refusal or 'done', refusal and chips or apply(change, chips) }
end
if #transfers > 0 then redis.call('XADD', key.ledger, '*', 'transfers', cjson.encode(transfers)) end
if #notices > 0 then redis.call('PUBLISH', key.bus, 'accounts\n' .. cjson.encode(notices)) end
return results
