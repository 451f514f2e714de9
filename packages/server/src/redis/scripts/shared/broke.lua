-- A table that waits for a player whose last chips went elsewhere must look again. Needs `index`.
local function wakeTablesOf(account)
  for _, tableId in ipairs(indexed(key.holdings, account)) do
    redis.call('ZADD', key.deadlines, 'XX', 0, tableId)
  end
end
