#!lua
-- A node's heartbeat. It keeps the room's clock running and hands out the tables that are due. Redis refuses it
-- when it is full or read-only, so its success is what "available" means.
--
-- ARGV  the node's id; the store's format; an epoch, for if the data is gone; the most tables to hand out
-- Returns {ROOM_TIME, EPOCH, WAS_LISTED, LIVE_NODES, DUE_TABLES}
--include time
--include room-clock
--include command-memory

local NODE_TIMEOUT_MS = 3000
local CLAIM_MS = 1000

redis.call('HSET', key.clock, 'beatAt', realMs, 'aheadMs', aheadMs)
redis.call('HSETNX', key.meta, 'format', ARGV[2])
redis.call('HSETNX', key.meta, 'epoch', ARGV[3])
redis.call('ZREMRANGEBYSCORE', key.nodes, '-inf', realMs - NODE_TIMEOUT_MS)
local wasListed = 1 - redis.call('ZADD', key.nodes, realMs, ARGV[1])

-- By the room's clock, so that an outage can't make an id expire.
forgetOldCommands(roomMs)

-- Putting a deadline off for a moment spares other nodes the same work. If this node dies, it comes due again.
local due = redis.call('ZRANGEBYSCORE', key.deadlines, '-inf', roomMs, 'LIMIT', 0, ARGV[4])
for _, tableId in ipairs(due) do
  redis.call('ZADD', key.deadlines, roomMs + CLAIM_MS, tableId)
end

return { roomMs, redis.call('HGET', key.meta, 'epoch'), wasListed, redis.call('ZRANGE', key.nodes, 0, -1), due }
