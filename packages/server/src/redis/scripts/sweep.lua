#!lua flags=allow-oom
-- Drops a bounded number of expired sessions and of hand records that are too old or too many. A contest's hand is
-- not dropped with the rest: it moves to a queue of its own, and stays there as long as the contest's results do.
--
-- ARGV  the most hand records to keep; their greatest age in milliseconds; the most of contests' to keep beyond that
-- Returns 1 if there may be more to drop.
--include time

local STEP = 100
local maxHands, oldestStamp, maxContestHands = tonumber(ARGV[1]), (realMs - ARGV[2]) * 1000, tonumber(ARGV[3])

local expired = redis.call('ZRANGEBYSCORE', key.sessions, '-inf', realMs, 'LIMIT', 0, STEP)
if #expired > 0 then
  redis.call('ZREM', key.sessions, unpack(expired))
  redis.call('ZREM', key.sessionIndex, unpack(expired))
end

-- An item of a queue is `STAMP:HAND TABLE SCOPE...`, and a table's report is kept as long as its contest.
local function hasContest(item)
  return redis.call('HEXISTS', key.tableReports, string.match(item, ' (%S+)') or '') == 1
end

local function drop(item)
  local entry, scopes = string.match(item, '^(%S+)(.*)$')
  redis.call('HDEL', key.hands, string.match(entry, ':(.*)'))
  for scope in string.gmatch(scopes, '%S+') do
    redis.call('ZREM', key.handIndex, scope .. ':' .. entry)
  end
end

-- Takes from the head of a queue while it is too long or `isDue`, and hands each item to `take`. Gives how many.
local function shorten(queue, most, isDue, take)
  local surplus, taken = redis.call('LLEN', queue) - most, 0
  for i, item in ipairs(redis.call('LRANGE', queue, 0, STEP - 1)) do
    if i > surplus and not isDue(item) then break end
    take(item)
    taken = i
  end
  if taken > 0 then redis.call('LTRIM', queue, taken, -1) end
  return taken
end

local function isOld(item) return tonumber(string.match(item, '^%d+')) < oldestStamp end
local function dropOrMove(item)
  if hasContest(item) then redis.call('RPUSH', key.contestHandQueue, item) else drop(item) end
end
local hands = shorten(key.handQueue, maxHands, isOld, dropOrMove)
local contestHands = shorten(key.contestHandQueue, maxContestHands, function(item) return not hasContest(item) end, drop)
return math.max(#expired, hands, contestHands) == STEP and 1 or 0
