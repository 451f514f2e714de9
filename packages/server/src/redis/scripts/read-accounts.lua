#!lua flags=no-writes
-- Reads accounts with their chips at one moment.
--
-- ARGV  account ids
-- Returns {JSON, BALANCE, STAKED} for each, or {} where there is no such account.
--include index
--include stakes

local found = {}
for i, id in ipairs(ARGV) do
  local json = callWithTexts('HGET', key.accounts, id)
  found[i] = json and { json, tonumber(callWithTexts('ZSCORE', key.balances, id)) or 0, stakedBy(id) } or {}
end
return found
