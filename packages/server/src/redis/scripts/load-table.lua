#!lua flags=no-writes
-- Reads a table, its pot and some balances at one moment.
--
-- ARGV  the table's id, the most amendments that it can have, then account ids
-- Returns {STAMP, VERSION, STATE, AMENDMENTS, POT, BALANCES}, with nil for whatever is missing.
--include time
--include amendments

return {
  nextStamp(),
  redis.call('HGET', key.versions, ARGV[1]),
  redis.call('HGET', key.tables, ARGV[1]),
  amendmentsOf(key.amendments, ARGV[1], tonumber(ARGV[2])),
  redis.call('HGET', key.pots, ARGV[1]),
  #ARGV > 2 and redis.call('ZMSCORE', key.balances, unpack(ARGV, 3)) or {},
}
