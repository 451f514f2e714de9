-- The changes to a table or a contest since its last whole copy. See documents/amendment.ts.
local function amendmentsOf(hash, id, most)
  local fields = {}
  for number = 1, most do
    fields[number] = id .. ':' .. number
  end
  local amendments = redis.call('HMGET', hash, unpack(fields))
  while amendments[#amendments] == false do
    amendments[#amendments] = nil
  end
  return amendments
end
