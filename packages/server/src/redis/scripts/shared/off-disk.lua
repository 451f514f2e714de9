-- For writes that a restart of Redis may lose, such as signs of life. Replicas get them, but the append-only file
-- doesn't, so they cost no sync and don't wear a small machine's card.
local function callOffDisk(...)
  redis.set_repl(redis.REPL_REPLICA)
  local reply = redis.call(...)
  redis.set_repl(redis.REPL_ALL)
  return reply
end
