-- A table's entries in the lobby and in its members' holdings. Needs `index` and the commit's `queue`.
local heldCounts, tableCount = {}, nil

local function listingOf(tableId)
  local readable, listing = pcall(cjson.decode, redis.call('HGET', key.listings, tableId) or '')
  return readable and listing or { members = {}, lobby = {} }
end

local function setOf(list)
  local set = {}
  for _, item in ipairs(list) do
    set[item] = true
  end
  return set
end

local function refusalOfListing(tableId, listing, isNew)
  if isNew then
    tableCount = (tableCount or redis.call('HLEN', key.versions)) + 1
    if listing.maxTables and tableCount > listing.maxTables then return listing.refusals.roomFull end
  end
  local wasMember = setOf(listingOf(tableId).members)
  for _, account in ipairs(listing.members) do
    if not wasMember[account] then
      heldCounts[account] = (heldCounts[account] or #indexed(key.holdings, account)) + 1
      if heldCounts[account] > listing.maxTablesEach then return listing.refusals.tooManyTables end
    end
  end
end

local function reindex(index, before, after, suffix)
  local stays = setOf(after)
  for _, prefix in ipairs(before) do
    if not stays[prefix] then queue('ZREM', index, prefix .. suffix) end
  end
  for _, prefix in ipairs(after) do
    queue('ZADD', index, '0', prefix .. suffix)
  end
end

-- Without a listing, the table is taken out of everything.
local function storeListing(tableId, listing)
  local before = listingOf(tableId)
  reindex(key.holdings, before.members, listing and listing.members or {}, ':' .. tableId)
  reindex(key.lobby, before.lobby, listing and listing.lobby or {}, ':' .. tableId)
  if listing then
    queue('HSET', key.listings, tableId, listing.json)
  else
    queue('HDEL', key.listings, tableId)
  end
end
