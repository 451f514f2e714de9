#!lua
-- Replaces hand records, but for any that have been dropped meanwhile.
--
-- ARGV  a hand's id and its record, for each

for i = 1, #ARGV, 2 do
  if redis.call('HEXISTS', key.hands, ARGV[i]) == 1 then redis.call('HSET', key.hands, ARGV[i], ARGV[i + 1]) end
end
