#!lua
-- Puts a corrected copy in the staff log's place, since a stream's entries can't be changed. Entries that were added
-- meanwhile are carried over.
--
-- ARGV  the copy's key; its last entry's id; how many copies had replaced the log when this one was begun
-- Returns 0, and changes nothing, if another copy has replaced the log since.

if (redis.call('HGET', key.meta, 'staffLogCopies') or '0') ~= ARGV[3] then return 0 end
for _, entry in ipairs(redis.call('XRANGE', key.staffLog, '(' .. ARGV[2], '+')) do
  redis.call('XADD', ARGV[1], entry[1], unpack(entry[2]))
end
redis.call('RENAME', ARGV[1], key.staffLog)
redis.call('PERSIST', key.staffLog)
redis.call('HINCRBY', key.meta, 'staffLogCopies', '1')
return 1
