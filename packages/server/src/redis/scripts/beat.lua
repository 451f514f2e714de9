#!lua
-- A node's heartbeat. It keeps the room's clock running and returns the tables that are due. Redis refuses it
-- when it is full or read-only, so its success is what "available" means.
--
-- ARGV  the node's id; the store's format; an epoch, for if the data is gone; the most tables to return;
--       the count of the node's commits that it was last answered with
-- Returns {ROOM_TIME, EPOCH, WAS_LISTED, LIVE_NODES, DUE, DUE_IF_SERVED}
--include time
--include room-clock
--include command-memory
--include off-disk
--include going-back

local NODE_TIMEOUT_MS = 3000
local CLAIM_MS = 1000

-- After a crash of Redis the room's clock goes on from the last beat on disk, which gives players that much longer.
local saveEveryMs = redis.call('EXISTS', key.versions) == 1 and 500 or 10000
if realMs - (tonumber(redis.call('HGET', key.clock, 'savedAt')) or 0) >= saveEveryMs then
  redis.call('HSET', key.clock, 'beatAt', realMs, 'aheadMs', aheadMs, 'savedAt', realMs)
else
  callOffDisk('HSET', key.clock, 'beatAt', realMs, 'aheadMs', aheadMs)
end
redis.call('HSETNX', key.meta, 'format', ARGV[2])
redis.call('HSETNX', key.meta, 'epoch', ARGV[3])
callOffDisk('ZREMRANGEBYSCORE', key.nodes, '-inf', realMs - NODE_TIMEOUT_MS)
local wasListed = 1 - callOffDisk('ZADD', key.nodes, realMs, ARGV[1])

checkWrites(ARGV[1], ARGV[5])

-- By the room's clock, so that an outage can't make an id expire.
forgetOldCommands(roomMs)

-- A table is left to the nodes that serve it, which have it at hand, unless they are slow to act. Any other is this
-- node's: putting its deadline off for a moment spares the rest the same work, and it comes due again if this one dies.
local found = redis.call('ZRANGEBYSCORE', key.deadlines, '-inf', roomMs, 'WITHSCORES', 'LIMIT', 0, ARGV[4])
local due, dueIfServed = {}, {}
for i = 1, #found, 2 do
  local id, lateMs = found[i], roomMs - found[i + 1]
  if lateMs < CLAIM_MS and redis.call('PUBSUB', 'NUMSUB', key.bus .. ':table:' .. id)[2] > 0 then
    dueIfServed[#dueIfServed + 1] = id
  else
    due[#due + 1] = id
    redis.call('ZADD', key.deadlines, roomMs + CLAIM_MS, id)
  end
end

local nodes = redis.call('ZRANGE', key.nodes, 0, -1)
return { roomMs, redis.call('HGET', key.meta, 'epoch'), wasListed, nodes, due, dueIfServed }
