#!lua flags=allow-oom
-- Replaces the ledger's oldest entries by their sums in the checkpoint.
--
-- ARGV[1]  the last entry that the caller found folded ('' for none)
-- ARGV[2]  the last entry to fold now
-- ARGV[3]  JSON: what those entries add to each party
-- Returns 1, or 0 if another node got there first.

if (redis.call('HGET', key.checkpoint, ':through') or '') ~= ARGV[1] then return 0 end
if #redis.call('XRANGE', key.ledger, ARGV[2], ARGV[2]) == 0 then return 0 end

for party, amount in pairs(cjson.decode(ARGV[3])) do
  if redis.call('HINCRBY', key.checkpoint, party, amount) == 0 then redis.call('HDEL', key.checkpoint, party) end
end
redis.call('HSET', key.checkpoint, ':through', ARGV[2])
local ms, sequence = string.match(ARGV[2], '^(%d+)-(%d+)$')
redis.call('XTRIM', key.ledger, 'MINID', ms .. '-' .. (sequence + 1))
return 1
