-- Deadlines are on the room's clock: Redis's, less the time for which the room has been down. So an outage moves
-- every deadline at once, and no table has to be rewritten. Needs `time`.
local OUTAGE_MS = 1000
local RECONNECT_GRACE_MS = 3000

local clock = redis.call('HMGET', key.clock, 'beatAt', 'pausedMs')
local pausedMs = tonumber(clock[2]) or 0
local silentMs = realMs - (tonumber(clock[1]) or realMs)
if silentMs > OUTAGE_MS then
  pausedMs = pausedMs + silentMs + RECONNECT_GRACE_MS
  redis.call('HSET', key.clock, 'beatAt', realMs, 'pausedMs', pausedMs)
end
local roomMs = realMs - pausedMs
