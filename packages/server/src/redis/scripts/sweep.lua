#!lua flags=allow-oom
-- Drops a bounded number of expired sessions and of hand records that are too old or too many.
--
-- ARGV  the most hand records to keep, and their greatest age in milliseconds
-- Returns 1 if there may be more to drop.
--include time

local STEP = 100
local maxHands, oldestStamp = tonumber(ARGV[1]), (realMs - ARGV[2]) * 1000

local expired = redis.call('ZRANGEBYSCORE', key.sessions, '-inf', realMs, 'LIMIT', 0, STEP)
if #expired > 0 then
  redis.call('ZREM', key.sessions, unpack(expired))
  redis.call('ZREM', key.sessionIndex, unpack(expired))
end

local surplus = redis.call('LLEN', key.handQueue) - maxHands
local handIds, members = {}, {}
for i, item in ipairs(redis.call('LRANGE', key.handQueue, 0, STEP - 1)) do
  local stamp, handId, scopes = string.match(item, '^(%d+):(%S+)(.*)$')
  if i > surplus and tonumber(stamp) >= oldestStamp then break end
  handIds[i] = handId
  for scope in string.gmatch(scopes, '%S+') do
    members[#members + 1] = scope .. ':' .. stamp .. ':' .. handId
  end
end
if #handIds > 0 then
  redis.call('LTRIM', key.handQueue, #handIds, -1)
  redis.call('HDEL', key.hands, unpack(handIds))
  redis.call('ZREM', key.handIndex, unpack(members))
end
return (#expired == STEP or #handIds == STEP) and 1 or 0
