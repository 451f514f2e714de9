-- What follows `OWNER:` in each of an index's members that start so.
local function indexed(index, owner)
  local members = callWithTexts('ZRANGEBYLEX', index, '[' .. owner .. ':', '(' .. owner .. ';')
  for i, member in ipairs(members) do
    members[i] = string.sub(member, #owner + 2)
  end
  return members
end
