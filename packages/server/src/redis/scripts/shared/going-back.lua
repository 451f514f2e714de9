-- Data that has gone back in time holds seeds which may since have been published. See redis/going-back.ts.
-- Needs `time`.

-- The new version makes every node's copy stale, and the deadline has a node look at the table at once.
local function markTablesGoneBack()
  local versions, token = redis.call('HGETALL', key.versions), '.back-' .. nextStamp()
  for i = 1, #versions, 2 do
    redis.call('HSET', key.versions, versions[i], (string.match(versions[i + 1], '^%d+') or '0') .. token)
    redis.call('ZADD', key.deadlines, '0', versions[i])
  end
end

local function noteLostWrites()
  markTablesGoneBack()
  redis.call('HSET', key.meta, 'lostWritesAt', realMs)
end

local function catchUp(node, count)
  noteLostWrites()
  redis.call('HSET', key.writeCounts, node, count)
  return count
end

-- Redis counts each node's commits, and the node says how far it has seen that count get.
local function checkWrites(node, acknowledged)
  local count = tonumber(redis.call('HGET', key.writeCounts, node)) or 0
  if count < tonumber(acknowledged) then catchUp(node, acknowledged) end
end

-- The same check, for a commit. Gives the count with this one.
local function countWrite(node, acknowledged)
  local count = redis.call('HINCRBY', key.writeCounts, node, '1')
  return count > tonumber(acknowledged) and count or catchUp(node, acknowledged + 1)
end
