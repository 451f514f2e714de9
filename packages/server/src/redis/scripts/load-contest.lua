#!lua flags=no-writes
-- Reads a contest and what some of its tables have reported, at one moment.
--
-- ARGV  the contest's code, a version of it that the caller has, the most amendments that it can have, then table ids
-- Returns {VERSION, TEXTS, REPORTS, OPEN}. TEXTS is the state and its amendments, or empty if the caller has this
-- version. OPEN has 1 for each table that is still open, and 0 for the others.
--include amendments

local version = redis.call('HGET', key.contestVersions, ARGV[1]) or ''
local texts, reports, open = {}, {}, {}
if version ~= ARGV[2] then
  texts = amendmentsOf(key.contestAmendments, ARGV[1], tonumber(ARGV[3]))
  table.insert(texts, 1, redis.call('HGET', key.contests, ARGV[1]))
end
if #ARGV > 3 then
  reports = redis.call('HMGET', key.tableReports, unpack(ARGV, 4))
  for i, tableVersion in ipairs(redis.call('HMGET', key.versions, unpack(ARGV, 4))) do
    open[i] = tableVersion and 1 or 0
  end
end
return { version, texts, reports, open }
