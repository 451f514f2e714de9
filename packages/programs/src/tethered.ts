import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Program } from './program.js';

/*
 * The shell becomes the program, leaving behind a watcher on a pipe from this process. The pipe closes
 * when either of them ends, however that happens, and the watcher then kills the whole group, forks too.
 */
const TETHER = `
umask 077
exec 3<&0
(trap '' TERM INT HUP; read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 &
exec "$@" </dev/null 3<&-
`;

/**
 * Starts a program that can't outlive this process, even a `kill -9` of it. It has a process group of its
 * own, so Ctrl-C at the terminal reaches only us, and we choose when it stops.
 */
export function spawnTethered(program: Program, args: string[], cwd: string): ChildProcessWithoutNullStreams {
  const child = spawn('/bin/sh', ['-c', TETHER, 'baize-tether', program.command, ...args], {
    cwd,
    // Redis 7.2 and later refuse to start under a locale that isn't installed.
    env: { ...program.env, LC_ALL: 'C' },
    detached: true,
  });
  child.once('exit', () => child.stdin.destroy());
  return child;
}
