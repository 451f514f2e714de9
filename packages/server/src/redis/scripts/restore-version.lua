#!lua
-- Gives a version to what is left of a table that has lost its own. No version also means no table, so without
-- this a commit that closes the table could be stored twice.
--
-- ARGV  the table's id, and the version

if redis.call('HEXISTS', key.pots, ARGV[1]) + redis.call('HEXISTS', key.tables, ARGV[1]) > 0 then
  redis.call('HSETNX', key.versions, ARGV[1], ARGV[2])
end
