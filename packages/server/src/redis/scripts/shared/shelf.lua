-- Sets a part of an account's bots, or with '' deletes it. The field `bytes` is the size of all parts in the room.
local function setBotPart(account, part, text)
  local field = account .. ':' .. part
  local growth = #text - redis.call('HSTRLEN', key.bots, field)
  if text == '' then
    redis.call('HDEL', key.bots, field)
    redis.call('ZREM', key.botIndex, field)
  else
    redis.call('HSET', key.bots, field, text)
    redis.call('ZADD', key.botIndex, 0, field)
  end
  if redis.call('HINCRBY', key.bots, 'bytes', growth) == 0 then redis.call('HDEL', key.bots, 'bytes') end
end
