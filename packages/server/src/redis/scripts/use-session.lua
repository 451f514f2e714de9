#!lua flags=allow-oom
-- Checks a session, and extends it and a guest's life. At most one write a minute keeps reading cheap.
--
-- ARGV  the session's id, its account's id, its life in milliseconds
-- Returns {ACCOUNT_JSON, BALANCE}, or nil if the session is over.
--include time

local RENEW_EVERY_MS = 60 * 1000
local session, account, lifeMs = ARGV[1], ARGV[2], tonumber(ARGV[3])

local expiresAt = tonumber(redis.call('ZSCORE', key.sessions, session)) or 0
local json = redis.call('HGET', key.accounts, account)
if expiresAt <= realMs or not json then return nil end
if math.abs(realMs + lifeMs - expiresAt) > math.min(RENEW_EVERY_MS, lifeMs / 2) then
  redis.call('ZADD', key.sessions, realMs + lifeMs, session)
  redis.call('ZADD', key.guests, 'XX', realMs, account)
end
return { json, tonumber(redis.call('ZSCORE', key.balances, account)) or 0 }
