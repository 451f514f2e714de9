#!lua
-- Moves hands to other scopes of the index, and takes them out of their players' counts. A move that has been made
-- already is skipped. See tables/private-hands.ts.
--
-- ARGV[1]  JSON: for each hand its place in the queue, its item there before and after, its members of the index
--          as {OLD, NEW}, and the counts that it is in

for _, move in ipairs(cjson.decode(ARGV[1])) do
  if redis.call('LINDEX', key.handQueue, move.index) == move.before then
    redis.call('LSET', key.handQueue, move.index, move.after)
    for _, member in ipairs(move.members) do
      redis.call('ZREM', key.handIndex, member[1])
      redis.call('ZADD', key.handIndex, '0', member[2])
    end
    for _, field in ipairs(move.outcomes) do
      if redis.call('HINCRBY', key.outcomes, field, '-1') <= 0 then redis.call('HDEL', key.outcomes, field) end
    end
  end
end
