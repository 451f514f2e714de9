#!lua flags=no-writes
-- Reads a table, its pot and some balances at one moment.
--
-- ARGV  the table's id, then account ids
-- Returns {STAMP, VERSION, STATE, POT, BALANCES}, with nil for whatever is missing.
--include time

return {
  nextStamp(),
  redis.call('HGET', key.versions, ARGV[1]),
  redis.call('HGET', key.tables, ARGV[1]),
  redis.call('HGET', key.pots, ARGV[1]),
  #ARGV > 1 and redis.call('ZMSCORE', key.balances, unpack(ARGV, 2)) or {},
}
