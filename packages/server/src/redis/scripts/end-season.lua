#!lua
-- Empties the season table and starts the next season, unless that has been done already.
--
-- ARGV[1]  the number of the season to end
-- ARGV[2]  the time, in ISO 8601
-- ARGV[3]  the entry for the staff log
-- ARGV[4]  the most entries that the staff log keeps
-- Returns 1 if it did so, and otherwise 0.

if (tonumber(redis.call('HGET', key.season, 'ended')) or 0) + 1 ~= tonumber(ARGV[1]) then return 0 end
redis.call('HSET', key.season, 'ended', ARGV[1], 'startedAt', ARGV[2], 'contests', '0')
redis.call('UNLINK', key.points)
redis.call('XADD', key.staffLog, 'MAXLEN', '~', ARGV[4], '*', 'entry', ARGV[3])
return 1
