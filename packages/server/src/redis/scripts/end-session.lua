#!lua flags=allow-oom
-- Logs one session out, and has every node close its sockets.
--
-- ARGV  the session's id, its account's id, the most ended sessions whose reasons are kept
--include time
--include session-end

endSession(ARGV[1], 'loggedOut', ARGV[3])
redis.call('PUBLISH', key.bus, 'accounts\n' .. cjson.encode({ ARGV[2] }))
return 1
