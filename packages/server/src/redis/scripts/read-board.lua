#!lua flags=no-writes
-- Reads a page of a board as if its unranked accounts were not on it. The cost grows with their number, and not with
-- the board's size or the page's depth.
--
-- ARGV[1]       season, chips or winnings
-- ARGV[2], [3]  the offset and the most lines
-- ARGV[4]       the viewer's account id, or nothing
-- ARGV[5], [6]  the range of the people index that holds the unranked accounts
-- Returns {TOTAL, LINES, OWN}. A line is {ACCOUNT JSON, AMOUNT, PLACE, OFFSET}, and OWN holds one line or none.

local board = ({ season = key.points, chips = key.wealth, winnings = key.winnings })[ARGV[1]]
local offset, limit, viewer = tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]

local isHidden, hiddenRanks = {}, {}
for _, member in ipairs(redis.call('ZRANGEBYLEX', key.people, ARGV[5], ARGV[6])) do
  local id = string.match(member, '\t([^\t]*)$', #ARGV[5])
  local rank = redis.call('ZREVRANK', board, id)
  if rank then isHidden[id], hiddenRanks[#hiddenRanks + 1] = true, rank end
end
table.sort(hiddenRanks)

-- How many of the board's first `count` members are shown.
local function shownAmong(count)
  local low, high = 0, #hiddenRanks
  while low < high do
    local middle = math.ceil((low + high) / 2)
    if hiddenRanks[middle] < count then low = middle else high = middle - 1 end
  end
  return count - low
end

local function addLine(lines, id, rank)
  local account = redis.call('HGET', key.accounts, id)
  if not account then return end
  local amount = redis.call('ZSCORE', board, id)
  local place = shownAmong(redis.call('ZCOUNT', board, '(' .. amount, '+inf')) + 1
  lines[#lines + 1] = { account, amount, place, shownAmong(rank) }
end

local total = shownAmong(redis.call('ZCARD', board))
local lines, passed = {}, 0
for at = offset, math.min(offset + limit, total) - 1 do
  while hiddenRanks[passed + 1] and hiddenRanks[passed + 1] <= at + passed do
    passed = passed + 1
  end
  addLine(lines, redis.call('ZREVRANGE', board, at + passed, at + passed)[1], at + passed)
end

local own = {}
local ownRank = not isHidden[viewer] and redis.call('ZREVRANK', board, viewer)
if ownRank then addLine(own, viewer, ownRank) end
return { total, lines, own }
