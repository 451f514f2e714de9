import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch, type Program, type Run, type Say } from '@baize/programs';
import { dropTornTail } from './append-only-file.js';
import { isListening } from './claim.js';
import { AOF_FOLDER, markIfUsed, requireWholeFiles, waysOut } from './data-files.js';
import { SOCKET_NAME, type RedisFolder } from './folder.js';
import { watchFiles } from './watch-files.js';

const SETTINGS = {
  port: '0',
  unixsocket: SOCKET_NAME,
  unixsocketperm: '600',
  appendonly: 'yes',
  appendfsync: 'always',
  appenddirname: AOF_FOLDER,
  // A torn tail is gone before Redis starts, so whatever it still can't read is damage.
  'aof-load-truncated': 'no',
  // Plain commands, unlike snapshots, can be read by an older Redis and by Valkey.
  'aof-use-rdb-preamble': 'no',
  save: '',
  // For saving the data elsewhere when its files are taken away.
  'enable-protected-configs': 'local',
  'maxmemory-policy': 'noeviction',
  loglevel: 'warning',
};

const POLL_MS = 10;
const REPLY_TIMEOUT_MS = 2_000;
const LOAD_TIMEOUT_MS = 10 * 60_000;
const STOP_TIMEOUT_MS = 5_000;
const LOG_PREFIX = /^\d+:\w .*? [#*] /;
const TUNING_ADVICE = /overcommit|Transparent Huge|TCP backlog|Server initialized/;

/** The caller holds the folder's claim. */
export async function launchRedis(
  program: Program,
  folder: RedisFolder,
  warn: Say,
  { mayBeGone, watch }: { mayBeGone: boolean; watch: boolean },
): Promise<Run> {
  await stopOrphan(folder);
  await requireWholeFiles(folder, mayBeGone);
  const looksSound = await dropTornTail(folder.path, warn);
  const args = Object.entries(SETTINGS).flatMap(([name, value]) => [`--${name}`, value]);
  const redis = launch(program, args, folder.path, (line) =>
    TUNING_ADVICE.test(line) ? '' : line.replace(LOG_PREFIX, ''),
  );

  async function stop() {
    // Every reply was synced before it was sent, so killing a Redis that hangs loses nothing.
    await redis.stop();
    if (watch) await markIfUsed(folder);
  }

  async function ready() {
    const deadline = performance.now() + LOAD_TIMEOUT_MS;
    while (!(await answers(folder))) {
      if (performance.now() > deadline) await stop();
      if (redis.hasEnded()) throw new Error(explainFailure(folder, await redis.ended, looksSound));
      await sleep(POLL_MS);
    }
    redis.forgetWords();
    if (watch) void watchFiles(folder, warn);
  }

  return { ...redis, ready, stop };
}

function explainFailure(folder: RedisFolder, ending: string, looksSound: boolean): string {
  const failure = `The private Redis in ${folder.path} did not start (${ending})`;
  if (looksSound && !/(redis|valkey)-check-aof/.test(ending)) return failure;
  return `${failure}\nIts files in ${join(folder.path, AOF_FOLDER)} are damaged, and nothing was changed. ${waysOut(folder)} A copy can also be repaired with redis-check-aof, which drops everything after the damage.`;
}

/** A Redis is left behind only if its tether was killed as well. Two must never write one file. */
async function stopOrphan(folder: RedisFolder): Promise<void> {
  const deadline = performance.now() + STOP_TIMEOUT_MS;
  while (await isListening(folder.socketPath)) {
    if (performance.now() > deadline) {
      throw new Error(
        `An earlier Redis still runs in ${folder.path} and won't stop. End it, then try again.`,
      );
    }
    await ask(folder, 'SHUTDOWN NOSAVE NOW FORCE');
    await sleep(POLL_MS);
  }
}

export async function answers(folder: RedisFolder): Promise<boolean> {
  return (await ask(folder, 'PING')).startsWith('+PONG');
}

/** The start of Redis's reply, or nothing if none came. */
function ask(folder: RedisFolder, command: string): Promise<string> {
  return new Promise((resolve) => {
    let reply = '';
    const socket = connect(folder.socketPath, () => socket.write(`${command}\r\n`));
    socket.setTimeout(REPLY_TIMEOUT_MS, () => socket.destroy());
    socket.once('data', (data) => {
      reply = data.toString();
      socket.destroy();
    });
    socket.on('error', () => socket.destroy());
    socket.once('close', () => resolve(reply));
  });
}
