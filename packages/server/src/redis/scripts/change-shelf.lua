#!lua
-- Changes an account's bots, unless they have changed since they were read. See accounts/workshop/shelf.ts.
--
-- ARGV[1]  the account's id
-- ARGV[2]  its shelf as it was read
-- ARGV[3]  the most bytes that the room's bots may grow to
-- then pairs of a part and its text, which is empty to delete it
-- Returns done, stale, full or gone.
--include shelf

local account = ARGV[1]
if redis.call('HEXISTS', key.accounts, account) == 0 then return 'gone' end
if (redis.call('HGET', key.bots, account .. ':shelf') or '') ~= ARGV[2] then return 'stale' end

local growth = 0
for i = 4, #ARGV, 2 do
  growth = growth + #ARGV[i + 1] - redis.call('HSTRLEN', key.bots, account .. ':' .. ARGV[i])
end
if growth > 0 and (tonumber(redis.call('HGET', key.bots, 'bytes')) or 0) + growth > tonumber(ARGV[3]) then return 'full' end

for i = 4, #ARGV, 2 do
  setBotPart(account, ARGV[i], ARGV[i + 1])
end
return 'done'
