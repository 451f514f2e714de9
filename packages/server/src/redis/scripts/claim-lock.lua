#!lua flags=allow-oom
-- Takes, renews or lets go of a lock.
--
-- ARGV  the lock's key; our name; a dead holder's name; the lock's life in milliseconds, or 0 to let go
-- Returns {THE_HOLDER_BEFORE, ITS_TIME_LEFT}
--include off-disk

local lock, name, deadHolder, lifeMs = unpack(ARGV)
local holder, leftMs = redis.call('GET', lock) or '', redis.call('PTTL', lock)
if holder == name then
  callOffDisk('PEXPIRE', lock, lifeMs)
elseif lifeMs ~= '0' and (holder == '' or holder == deadHolder) then
  callOffDisk('SET', lock, name, 'PX', lifeMs)
end
-- A clock that is set back would keep a dead holder's lock for that much longer.
if lifeMs ~= '0' then callOffDisk('PEXPIRE', lock, lifeMs, 'LT') end
return { holder, leftMs }
