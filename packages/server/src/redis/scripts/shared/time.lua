local time = redis.call('TIME')
local realMs = time[1] * 1000 + math.floor(time[2] / 1000)
local lastStamp = time[1] * 1000000 + time[2]

-- Redis's time in microseconds, and later at each call.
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
