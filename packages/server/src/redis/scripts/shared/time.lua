-- Redis's time, but that it never runs backwards: after the system's clock is set back, it stays that far ahead.
local time = redis.call('TIME')
local clock = redis.call('HMGET', key.clock, 'beatAt', 'aheadMs', 'pausedMs', 'reachedMs')
local systemMs = time[1] * 1000 + math.floor(time[2] / 1000)
local aheadMs = math.max(tonumber(clock[2]) or 0, (tonumber(clock[1]) or 0) - systemMs)
local realMs = systemMs + aheadMs
local lastStamp = time[1] * 1000000 + time[2] + aheadMs * 1000

-- That time in microseconds, and later at each call.
local function nextMicrosecond()
  lastStamp = lastStamp + 1
  return lastStamp
end

-- Lua's own way with so large a number would round it.
local function stampText(microseconds)
  return string.format('%d', microseconds)
end

local function nextStamp()
  return stampText(nextMicrosecond())
end
