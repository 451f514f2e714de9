-- Deadlines are on the room's clock: Redis's, less the time for which the room has been down. So an outage moves
-- every deadline at once, and no table has to be rewritten. Needs `time`.
local OUTAGE_MS = 1000
local RECONNECT_GRACE_MS = 3000

local beatAt, pausedMs = tonumber(clock[1]) or realMs, tonumber(clock[3]) or 0
if realMs - beatAt > OUTAGE_MS then
  -- The grace counts from the furthest that the clock ever got, or a run of outages would wind it ever further back.
  local reachedMs = math.max(tonumber(clock[4]) or 0, beatAt - pausedMs)
  pausedMs = realMs - reachedMs + RECONNECT_GRACE_MS
  redis.call('HSET', key.clock, 'beatAt', realMs, 'pausedMs', pausedMs, 'reachedMs', reachedMs)
end
local roomMs = realMs - pausedMs
