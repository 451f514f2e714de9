-- A table's entries in the lobby and in its members' holdings. Needs `bulk`.

local function reindex(index, before, after, tableId)
  local stays = {}
  for _, prefix in ipairs(after) do
    stays[prefix] = true
    write('ZADD', index, '0', prefix .. ':' .. tableId)
  end
  for _, prefix in ipairs(before or NONE) do
    if not stays[prefix] then write('ZREM', index, prefix .. ':' .. tableId) end
  end
end

-- The old entries are taken from the stored listing, so that even a table that cannot be read leaves none behind.
local function storeListing(tableId, listing)
  local readable, before = pcall(cjson.decode, redis.call('HGET', key.listings, tableId) or '')
  if not readable or type(before) ~= 'table' then before = NONE end
  reindex(key.holdings, before.members, listing.members, tableId)
  reindex(key.lobby, before.lobby, listing.lobby, tableId)
  write(listing.json and 'HSET' or 'HDEL', key.listings, tableId, listing.json)
end
