-- Ends a session, and keeps the reason until it would have expired. See accounts/session-ends.ts. Needs `time`.
local function endSession(session, reason, mostKept)
  local expiresAt = redis.call('ZSCORE', key.sessions, session)
  redis.call('ZREM', key.sessions, session)
  redis.call('ZREM', key.sessionIndex, session)
  if not expiresAt then return end
  redis.call('ZADD', key.endedSessions, expiresAt, session .. ' ' .. reason)
  redis.call('ZREMRANGEBYSCORE', key.endedSessions, '-inf', realMs)
  redis.call('ZREMRANGEBYRANK', key.endedSessions, 0, -mostKept - 1)
end
