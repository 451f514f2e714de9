local time = redis.call('TIME')
local realMs = time[1] * 1000 + math.floor(time[2] / 1000)
local lastStamp = time[1] * 1000000 + time[2]

-- Redis's time in microseconds, as text, and later at each call.
local function nextStamp()
  lastStamp = lastStamp + 1
  return string.format('%d', lastStamp)
end
