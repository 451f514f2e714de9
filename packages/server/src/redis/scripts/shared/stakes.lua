-- An account's chips in unfinished hands and in stacks. A player keeps their seat while they have any. Needs `index`.
local potsByTable = {}

local function potAt(tableId)
  if not potsByTable[tableId] then
    local readable, pot = pcall(cjson.decode, callWithTexts('HGET', key.pots, tableId) or '{}')
    potsByTable[tableId] = readable and type(pot) == 'table' and pot or {}
  end
  return potsByTable[tableId]
end

local function shareOf(shares, account)
  return type(shares) == 'table' and tonumber(shares[account]) or 0
end

local function stakedBy(account)
  local staked = 0
  for _, tableId in ipairs(indexed(key.holdings, account)) do
    local pot = potAt(tableId)
    staked = staked + shareOf(pot.stakes, account) + shareOf(pot.stacks, account)
  end
  return staked
end
