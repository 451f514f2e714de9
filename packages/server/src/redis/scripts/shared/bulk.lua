-- A call to Redis costs far more than one more argument, so these read and write many members of a key at once.
-- Every argument must be text.

-- Lua can pass no more than 8,000 arguments.
local MAX_ARGUMENTS = 4000
local NONE = {}

-- Adds to `values` what HMGET or ZMSCORE has for each of the members.
local function readInto(values, command, name, members)
  for first = 1, #members, MAX_ARGUMENTS do
    local found = callWithTexts(command, name, unpack(members, first, math.min(#members, first + MAX_ARGUMENTS - 1)))
    for i = 1, #found do
      if found[i] then values[members[first + i - 1]] = found[i] end
    end
  end
  return values
end

-- Writes wait until `flushWrites`, and those with the same command and key are joined. That changes their order, so
-- no member may be both set and deleted between two flushes.
local pending, joinable

local function flushWrites()
  for _, call in ipairs(pending or NONE) do
    callWithTexts(unpack(call))
  end
  pending, joinable = {}, { HSET = {}, HDEL = {}, ZADD = {}, ZREM = {}, RPUSH = {} }
end
flushWrites()

local function callFor(command, name)
  local calls = joinable[command]
  local call = calls and calls[name]
  if not call or #call > MAX_ARGUMENTS then
    call = { command, name }
    pending[#pending + 1] = call
    if calls then calls[name] = call end
  end
  return call
end

local function write(command, name, first, second)
  local call = callFor(command, name)
  local count = #call
  call[count + 1], call[count + 2] = first, second
end

-- The arguments are those of `words` from `first` on. Without any, there is nothing to write.
local function writeAll(command, name, words, first)
  if not words[first] then return end
  local call = callFor(command, name)
  local offset = #call + 1 - first
  for i = first, #words do
    call[offset + i] = words[i]
  end
end
