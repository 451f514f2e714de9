-- An account's chips in unfinished hands. A player keeps their seat until the hand ends. Needs `index`.
local stakesByTable = {}

local function stakesAt(tableId)
  if not stakesByTable[tableId] then
    local readable, pot = pcall(cjson.decode, callWithTexts('HGET', key.pots, tableId) or '')
    stakesByTable[tableId] = readable and type(pot) == 'table' and type(pot.stakes) == 'table' and pot.stakes or {}
  end
  return stakesByTable[tableId]
end

local function stakedBy(account)
  local staked = 0
  for _, tableId in ipairs(indexed(key.holdings, account)) do
    staked = staked + (tonumber(stakesAt(tableId)[account]) or 0)
  end
  return staked
end
