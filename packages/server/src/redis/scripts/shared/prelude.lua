-- The loader starts every script with this.

-- Data in another format is not ours to read or write. Data with no format is an empty room.
do
  local format = redis.call('HGET', key.meta, 'format')
  if format and format ~= '$FORMAT' then return redis.error_reply('FORMAT ' .. format) end
end

-- Redis 7.2.0 to 7.2.4 hand a command the number 100000000 as 1e+8, which INCRBY refuses half way through a script.
local function withWholeNumbersAsText(...)
  local args = { ... }
  for i = 2, #args do
    local value = args[i]
    if type(value) == 'number' and value % 1 == 0 then args[i] = string.format('%d', value) end
  end
  return unpack(args)
end
-- Quicker, where every argument is text already.
local callWithTexts = redis.call
local function call(...) return callWithTexts(withWholeNumbersAsText(...)) end
local redis = setmetatable({ call = call }, { __index = redis })
