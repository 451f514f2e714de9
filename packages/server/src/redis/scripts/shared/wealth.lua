-- The chips board counts what an account has in pots and stacks as its own, so only a hand's end or a transfer with the
-- house moves it. Needs `stakes`.
local function rankByWealth(account)
  local chips = callWithTexts('ZSCORE', key.balances, account)
  if chips then redis.call('ZADD', key.wealth, chips + stakedBy(account), account) end
end
