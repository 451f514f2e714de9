#!/bin/sh
# Starts Redis with the given arguments, after loading its files once where no client can reach it.
#
# A crash can cut the last transaction short. The first load drops only its broken command, and a second
# drops the rest. A write between the two would join that transaction, and be lost or half-applied later.
set -eu

# A power cut can leave zeros where the last write should be. No whole record ends in one, and Redis won't load them.
for file in appendonlydir/*.incr.aof; do
  while [ -s "$file" ]; do
    zeros=$(tail -c 1048576 "$file" | od -An -v -tu1 | awk '{ for (i = 1; i <= NF; i++) n = $i == 0 ? n + 1 : 0 } END { print n + 0 }')
    [ "$zeros" -gt 0 ] || break
    echo "Dropping $zeros zero bytes from the end of $file"
    truncate -s $(($(wc -c <"$file") - zeros)) "$file"
  done
done

redis-server "$@" --port 0 --unixsocket first-load.sock &
until redis-cli -s first-load.sock ping 2>/dev/null | grep -q PONG; do
  kill -0 $! 2>/dev/null || exit 1
  sleep 0.1
done
kill $!
wait

exec redis-server "$@"
