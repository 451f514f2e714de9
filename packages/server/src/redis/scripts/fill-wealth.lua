#!lua
-- Puts on the chips board those of some accounts of which any hand or result is known.
--
-- ARGV  account ids
--include index
--include stakes
--include wealth

local function hasHands(scope)
  return #redis.call('ZRANGEBYLEX', key.handIndex, '[' .. scope .. ':', '(' .. scope .. ';', 'LIMIT', 0, 1) > 0
end

for _, id in ipairs(ARGV) do
  local counts = redis.call('HMGET', key.outcomes, id .. ':win', id .. ':lose', id .. ':draw')
  local hasResults = counts[1] or counts[2] or counts[3] or redis.call('ZSCORE', key.winnings, id)
  if hasResults or hasHands(id) or hasHands(id .. '.private') then rankByWealth(id) end
end
return 1
