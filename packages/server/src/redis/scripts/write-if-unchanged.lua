#!lua
-- Makes each change only if a field of a hash still holds what its writer read.
--
-- ARGV[1]  JSON: for each change the `hash`, the `field`, what it `was`, and the `writes`, each a command as its words
-- Returns 1 for each change that was made, and 0 for each that was not.

local made = {}
for i, change in ipairs(cjson.decode(ARGV[1])) do
  made[i] = redis.call('HGET', change.hash, change.field) == change.was and 1 or 0
  for _, write in ipairs(made[i] == 1 and change.writes or {}) do
    redis.call(unpack(write))
  end
end
return made
