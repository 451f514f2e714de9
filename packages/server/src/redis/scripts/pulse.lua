#!lua flags=no-writes
-- Reads what a group of connections should have heard by now.
--
-- ARGV[1]  JSON: {sessions, accounts, tables}, three lists of ids
-- Returns {STAMP, SESSION_EXPIRIES, BALANCES, VERSIONS}, with nil for whatever is missing.
--include time

local ids = cjson.decode(ARGV[1])

local function readAll(command, name, fields)
  return #fields > 0 and callWithTexts(command, name, unpack(fields)) or {}
end

return {
  nextStamp(),
  readAll('ZMSCORE', key.sessions, ids.sessions),
  readAll('ZMSCORE', key.balances, ids.accounts),
  readAll('HMGET', key.versions, ids.tables),
}
