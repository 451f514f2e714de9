// The system's own Firefox. Playwright drives only its own build, so this speaks the little WebDriver BiDi that is needed.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onPath } from '@baize/programs';
import WebSocket from 'ws';

/** The one in FIREFOX_PATH, else from PATH. */
export const findFirefox = (): string | undefined =>
  [process.env.FIREFOX_PATH ?? [], onPath('firefox'), onPath('firefox-esr')].flat()[0];

/** Firefox's own traffic goes to a proxy that refuses it. Loopback addresses are never proxied. */
const quietPreferences = (port: number) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.dns.forceResolve': '127.0.0.1',
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'browser.aboutwelcome.enabled': false,
});

async function addressOf(output): Promise<string> {
  let text = '';
  for await (const [chunk] of on(output, 'data', { close: ['end'] })) {
    const [address] = /ws:\/\/127\.0\.0\.1:\d+(?=\s)/.exec((text += chunk)) ?? [];
    if (address) return address;
  }
  throw new Error(`Firefox did not start: ${text}`);
}

/** A headless Firefox with an empty profile, and its one tab. */
export async function openFirefox() {
  const command = findFirefox();
  if (!command) throw new Error('This needs Firefox. Install it, or set FIREFOX_PATH.');
  const nowhere = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(nowhere, 'listening');
  const profile = await mkdtemp(join(tmpdir(), 'baize-firefox-'));
  const lines = Object.entries(quietPreferences(nowhere.address().port)).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  await writeFile(join(profile, 'user.js'), lines.join('\n'));
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const firefox = spawn(command, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(firefox, 'exit');
  const socket = new WebSocket(`${await addressOf(firefox.stderr)}/session`);
  await once(socket, 'open');

  async function send(method: string, params: object) {
    socket.send(JSON.stringify({ id: 0, method, params }));
    const { result, message } = JSON.parse((await once(socket, 'message'))[0]);
    if (!result || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  }
  await send('session.new', { capabilities: {} });
  const [{ context }] = (await send('browsingContext.getTree', {})).contexts;

  return {
    goto: (url: string) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    /** For an expression that gives a string or a number. */
    evaluate: async (expression: string) =>
      (await send('script.evaluate', { expression, target: { context }, awaitPromise: true })).result.value,
    async close() {
      socket.terminate();
      firefox.kill();
      await Promise.all([exited, once(nowhere.close(), 'close')]);
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
