#!lua
-- Marks every open table as having gone back in time.
--
-- ARGV[1]  if Redis has lost writes, when one of them was made, in milliseconds. Nothing is marked if a later loss
--          has been dealt with already. Left out for a restore
--include time
--include going-back

if not ARGV[1] then
  markTablesGoneBack()
elseif (tonumber(redis.call('HGET', key.meta, 'lostWritesAt')) or 0) <= tonumber(ARGV[1]) then
  noteLostWrites()
end
