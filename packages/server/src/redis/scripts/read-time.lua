#!lua flags=no-writes
-- Returns a STAMP for now.
--include time

return nextStamp()
