#!/bin/sh
# Starts Redis with the given arguments, after loading its files once where no client can reach it.
#
# A crash can cut the last transaction short. The first load drops only its broken command, and a second
# drops the rest. A write between the two would join that transaction, and be lost or half-applied later.
set -eu

redis-server "$@" --port 0 --unixsocket first-load.sock &
until redis-cli -s first-load.sock ping 2>/dev/null | grep -q PONG; do
  kill -0 $! 2>/dev/null || exit 1
  sleep 0.1
done
kill $!
wait

exec redis-server "$@"
