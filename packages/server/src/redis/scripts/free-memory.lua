#!lua flags=allow-oom
-- Takes the heartbeat's place while Redis is full. The room's clock has stopped, and the ids of commands may be what
-- filled it, so they expire by that clock as it would stand had it run on.
--include time
--include command-memory

forgetOldCommands(realMs - (tonumber(clock[3]) or 0))
