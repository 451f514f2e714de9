#!lua flags=allow-oom
-- Says whether a contest's code is right, unless the asker has given too many wrong ones. Checking and counting are
-- one step, so that guesses sent together count like any others, and right codes never count.
--
-- ARGV  the code; who asks; their address; how many wrong codes they may give at once; how often one is forgiven (ms)
-- Returns 0 if the asker may go on to use the code, or else how many milliseconds they must wait.
--include time

local KNOWN_MS = 24 * 60 * 60 * 1000
local code, asker, address, burst, everyMs = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4]), tonumber(ARGV[5])

local function heldUntil(member)
  return math.max(realMs, tonumber(redis.call('ZSCORE', key.codeGuesses, member)) or 0)
end

if heldUntil(asker .. ' ' .. code) > realMs then return 0 end
local forgivenAt = heldUntil(asker) + everyMs
local waitMs = forgivenAt - realMs - burst * everyMs
if waitMs > 0 then return waitMs end

redis.call('ZREMRANGEBYSCORE', key.codeGuesses, '-inf', realMs)
if redis.call('HEXISTS', key.contestVersions, code) == 1 then
  redis.call('ZADD', key.codeGuesses, realMs + KNOWN_MS, asker .. ' ' .. code, realMs + KNOWN_MS, address .. ' ' .. code)
else
  redis.call('ZADD', key.codeGuesses, forgivenAt, asker)
end
redis.call('PEXPIRE', key.codeGuesses, KNOWN_MS)
return 0
