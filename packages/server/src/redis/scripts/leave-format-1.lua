#!lua flags=allow-oom
-- Starts an upgrade from format 1, or a new room, and shuts out the nodes of format 1 for good.
--
-- Those check the format only as they start, and one that is cut off can't be seen and may come back at any time. So
-- the keys that their scripts need before they write get new names, and a text takes the place of each: the scripts
-- then fail with WRONGTYPE.
--
-- ARGV  the new format; an epoch, for a new room; then each of those keys' old and new name

for i = 3, #ARGV, 2 do
  local kind = redis.call('TYPE', ARGV[i]).ok
  if kind ~= 'none' and kind ~= 'string' then redis.call('RENAME', ARGV[i], ARGV[i + 1]) end
  redis.call('SET', ARGV[i], 'Moved to ' .. ARGV[i + 1] .. '. This text keeps nodes of format 1 from writing.')
end
redis.call('HSET', key.meta, 'format', ARGV[1])
redis.call('HSETNX', key.meta, 'epoch', ARGV[2])
