import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Redis } from 'ioredis';
import { startRedis } from '../../support/redis.js';

export interface Usage {
  cpuSeconds: number;
  residentBytes: number;
  heapBytes: number;
}

export type Program = Awaited<ReturnType<typeof startProgram>>;
export type DurableRedis = Awaited<ReturnType<typeof startDurableRedis>>;

/** Runs a server in a Node of its own, with the same flags whichever it is. It ends with this process. */
export async function startProgram(script: URL, args: string[] = []) {
  const child = fork(fileURLToPath(script), args, {
    execArgv: ['--import', new URL('./probe.js', import.meta.url).href],
    env: { PATH: process.env.PATH, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const ended = () => exited.then(() => Promise.reject(new Error(`${script.pathname} has ended.`)));
  const listening = new Promise<number>((resolve) => {
    child.stdout?.on('data', (text) => {
      const port = /ready at http:\S+:(\d+)/.exec(String(text))?.[1];
      if (port) resolve(Number(port));
    });
  });
  return {
    port: await Promise.race([listening, ended()]),
    pid: child.pid,
    /** `memory` collects garbage first. */
    async usage(question: 'cpu' | 'memory'): Promise<Usage> {
      child.send(question);
      return (await Promise.race([once(child, 'message'), ended()]))[0];
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** A Redis that syncs its append-only file before every reply. */
export async function startDurableRedis() {
  const server = await startRedis({ persistent: true });
  const client = new Redis(server.url);
  const info = async () =>
    Object.fromEntries((await client.info()).split('\r\n').map((line) => line.split(':')));
  return {
    url: server.url,
    /** Removed by `stop`. */
    dir: server.dir,
    client,
    info,
    /** With that of the children that rewrite the file. */
    async cpuSeconds() {
      const figures = await info();
      const parts = ['sys', 'user', 'sys_children', 'user_children'];
      return parts.reduce((total, part) => total + Number(figures[`used_cpu_${part}`]), 0);
    },
    async stop() {
      client.disconnect();
      await server.stop();
    },
  };
}
