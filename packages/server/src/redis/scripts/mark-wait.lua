#!lua flags=allow-oom
-- WAIT covers only this connection's writes, and a script may have found its work done by another. This is a write.
--include off-disk

callOffDisk('HINCRBY', key.meta, 'waits', 1)
