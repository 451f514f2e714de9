import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createLog, operator, type RunningServer, type Settings, startServer } from '@baize/server';
import type { Command } from 'commander';
import { prepareCaddy } from './caddy.js';
import type { Front } from './front.js';
import { HIDDEN_BY_WSL, isHiddenByWsl, lanAddresses, lanInvitation } from './lan.js';
import { DEFAULT_PORTS, SERVE_SETTINGS, type ServeOptions, settingsOf } from './settings.js';
import { prepareTunnel } from './tunnel.js';
import { addSettings } from '../setting.js';

const WEB_ROOT = fileURLToPath(new URL('../../../web/dist/', import.meta.url));
/** npm passes Ctrl-C on to a child that has already had it from the terminal. */
const SAME_SIGNAL_MS = 1500;

/** Resolves at the first request to stop. A later one ends the process at once. */
function whenToldToStop(): Promise<void> {
  let firstAt: number | undefined;
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.on(signal, () => {
        if (performance.now() - (firstAt ??= performance.now()) > SAME_SIGNAL_MS) process.exit(1);
        resolve();
      });
    }
  });
}

async function showLan({ node, port }: RunningServer, host: string): Promise<void> {
  if (!node.info.publicUrl && (await isHiddenByWsl())) return console.log(HIDDEN_BY_WSL);
  const addresses = host === '0.0.0.0' ? lanAddresses() : [host];
  const urls = node.info.publicUrl
    ? [node.info.publicUrl]
    : addresses.map((address) => `http://${address}:${port}`);
  // The host's own browser is on loopback, and its invitations must name the address that phones can reach.
  node.info.publicUrl ??= urls[0] ?? null;
  console.log(lanInvitation(urls));
}

/** Empty once the room has staff. It must never be logged, since logs are kept and passed around. */
async function staffInvitation({ node, url }: RunningServer): Promise<string> {
  const path = await operator.makeStaffLink(node.store).catch((error: unknown) => {
    node.log.warn({ err: error }, 'Could not make a link for the first of the staff');
    return null;
  });
  if (!path) return '';
  return `\nThis room has no staff yet. To run it from a browser, open this link, which works once:\n  ${new URL(path, node.settings.publicUrl ?? url).href}`;
}

async function prepareFront(options: ServeOptions, { dataDir, publicUrl }: Settings): Promise<Front | null> {
  const { share, domain } = options;
  if (domain && publicUrl)
    return prepareCaddy({ ...DEFAULT_PORTS, ...options, domain }, dataDir, publicUrl, console.log);
  return share ? prepareTunnel(console.log) : null;
}

async function serve(options: ServeOptions, command: Command): Promise<void> {
  if (options.share && (options.domain ?? options.publicUrl))
    command.error(
      'error: --share makes the room’s address itself, so it can’t go with --domain or --public-url',
    );
  const settings = settingsOf(options);
  const startFront = await prepareFront(options, settings);
  const log = createLog(options.logLevel ?? 'info');
  if (!existsSync(WEB_ROOT))
    log.warn('The page has not been built, so only the terminal and programs can play');
  const server = await startServer(settings, {
    log,
    say: console.log,
    webRoot: existsSync(WEB_ROOT) ? WEB_ROOT : null,
  });
  const toldToStop = whenToldToStop();
  const room = {
    url: server.url,
    say: console.log,
    setPublicUrl: server.setPublicUrl,
  };
  let front;
  try {
    front = await Promise.race([startFront?.(room), toldToStop]);
    if (options.lan) await showLan(server, settings.host);
    console.log(`Baize is ready at ${server.url}${await staffInvitation(server)}`);
    await toldToStop;
  } finally {
    // The room first, so that its last answers still get out.
    await server.stop();
    await front?.stop();
  }
  console.log('Baize has stopped.');
  // A client that never answers the closing of its socket would hold the process for half a minute.
  process.exit(0);
}

export function addServeCommand(program: Command): void {
  addSettings(program.command('serve').description('run the card room'), SERVE_SETTINGS).action(serve);
}
