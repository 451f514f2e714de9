-- Runs plain commands at one moment. It has no `#!lua` line, so a full Redis refuses it only if its first write
-- takes more memory, and a log-out or a clean-up still works.
--
-- ARGV  for each command, how many words it has and then the words
-- Returns their replies.

local replies, at = {}, 1
while at <= #ARGV do
  local last = at + ARGV[at]
  replies[#replies + 1] = redis.call(unpack(ARGV, at + 1, last))
  at = last + 1
end
return replies
