local COMMAND_MEMORY_MS = 5 * 60 * 1000

-- A command's id is remembered for one to two periods.
local function forgetOldCommands(nowMs)
  local rotatedAt = tonumber(redis.call('HGET', key.clock, 'rotatedAt'))
  if not rotatedAt or rotatedAt > nowMs then
    redis.call('HSET', key.clock, 'rotatedAt', nowMs)
  elseif nowMs - rotatedAt > COMMAND_MEMORY_MS then
    redis.call('HSET', key.clock, 'rotatedAt', nowMs)
    redis.call('UNLINK', key.earlierCommands)
    if redis.call('EXISTS', key.commands) == 1 then redis.call('RENAME', key.commands, key.earlierCommands) end
  end
end
