-- An account's chips in unfinished hands. A player keeps their seat until the hand ends. Needs `index`.
local function stakedBy(account)
  local staked = 0
  for _, tableId in ipairs(indexed(key.holdings, account)) do
    local readable, pot = pcall(cjson.decode, redis.call('HGET', key.pots, tableId) or '')
    if readable and type(pot) == 'table' and type(pot.stakes) == 'table' then
      staked = staked + (tonumber(pot.stakes[account]) or 0)
    end
  end
  return staked
end
