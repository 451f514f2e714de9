// `--share`: cloudflared's quick tunnel gives the room a public link, with no account and no open port.
import { devNull, tmpdir } from 'node:os';
import {
  findProgram,
  keepRunning,
  launch,
  onPath,
  type Program,
  type Run,
  run,
  type Say,
} from '@baize/programs';
import { type Front, type FrontedRoom, withoutRepeats, withQrCode } from './front.js';

/** The link stands alone in a box. Other lines name Cloudflare's own addresses. */
const LINK = /\|\s+(https:\/\/[\w.-]+)\s+\|/;
const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;
const DROPPED = /Retrying connection in|Connection terminated|Unregistered tunnel connection|Lost connection/;
/** Cloudflare forgets a tunnel that has been away for long, and cloudflared would then ask for it for ever. */
const FORGOTTEN = /Register tunnel error from server side.*Unauthorized/;
const REFUSALS_TO_BE_SURE = 3;
/** Cloudflare limits how often an address may ask for a new tunnel. */
const MAX_BACKOFF_MS = 30_000;

function installCommand(): string {
  if (process.platform === 'darwin') return 'brew install cloudflared';
  if (onPath('pacman').length > 0) return 'sudo pacman -S cloudflared';
  const file = `cloudflared-linux-${process.arch === 'x64' ? 'amd64' : process.arch}`;
  const address = `https://github.com/cloudflare/cloudflared/releases/latest/download/${file}`;
  return `curl -fLO ${address} && sudo install ${file} /usr/local/bin/cloudflared`;
}

const findCloudflared = (say: Say) =>
  findProgram(
    {
      title: 'cloudflared',
      names: ['cloudflared'],
      fetchedAt: [],
      sources: [],
      check: ({ command, env }) => run(command, ['--version'], { env, timeoutMs: 30_000 }),
      remedy: () =>
        `--share needs Cloudflare's program cloudflared. Install it, then try again:\n    ${installCommand()}`,
    },
    say,
  );

function launchTunnel(program: Program, roomUrl: string, say: Say, onLink: (link: string) => void): Run {
  let state: 'new' | 'up' | 'down' = 'new';
  let refusals = 0;
  let isStopping = false;
  let onReady = () => {};
  const hasLink = new Promise<null>((resolve) => (onReady = () => resolve(null)));
  // An update would restart it under a new link, and the user's own settings file would send visitors elsewhere.
  const args = ['tunnel', '--no-autoupdate', '--config', devNull, '--grace-period', '1s', '--url', roomUrl];
  const stop = () => ((isStopping = true), tunnel.stop());

  function hear(line: string): void {
    const link = LINK.exec(line)?.[1];
    if (link) {
      onLink(link);
      onReady();
    } else if (CONNECTED.test(line)) {
      if (state === 'down') say('The tunnel is back, under the same link.');
      [state, refusals] = ['up', 0];
    } else if (FORGOTTEN.test(line)) {
      if (state === 'down' && ++refusals === REFUSALS_TO_BE_SURE) void stop();
    } else if (DROPPED.test(line) && state === 'new') {
      say(
        'The tunnel can’t reach Cloudflare yet: if the link stays dead, try a network that lets port 7844 out.',
      );
    } else if (DROPPED.test(line) && state === 'up') {
      state = 'down';
      say(
        'The tunnel has dropped: check this machine’s internet connection and leave Baize running, and it comes back by itself.',
      );
    }
  }
  const tunnel = launch(program, args, tmpdir(), (line) => {
    if (!isStopping) hear(line);
    // Its log's lines start with a date, and can hold the addresses that people opened.
    return /^\d{4}-/.test(line) ? '' : line;
  });
  async function ready() {
    const ending = await Promise.race([hasLink, tunnel.ended]);
    if (ending !== null)
      throw new Error(
        `Cloudflare gave no link (${ending}): check this machine’s internet connection, and try again in a minute.`,
      );
  }
  return { ...tunnel, ready, stop };
}

function linkAnnouncer(room: FrontedRoom): (link: string) => void {
  let earlier: string | undefined;
  return (link) => {
    room.setPublicUrl(link);
    if (link === earlier) return;
    const meaning = earlier
      ? 'The old link is dead, so send everyone this one. Tables and chips are as they were, and members log in again. A guest’s account lived under the old link, so guests come back as new guests.'
      : 'The traffic passes through Cloudflare, which can read it. The link is for this run only: a guest who wants to keep their chips for another day should give their account a password.';
    room.say(
      `${withQrCode(`${earlier ? 'The link has changed. ' : ''}From anywhere, open ${link} or scan:`, link)}\n${meaning}`,
    );
    earlier = link;
  };
}

export async function prepareTunnel(say: Say): Promise<Front> {
  const { command, env } = await findCloudflared(say);
  // These would have it run a tunnel of the user's own, or log in another way.
  const plainEnv = Object.fromEntries(
    Object.entries(env).filter(([name]) => !/^TUNNEL_(?!TRANSPORT|EDGE)/.test(name)),
  );
  return (room) => {
    const [tell, onLink] = [withoutRepeats(room.say), linkAnnouncer(room)];
    const start = () => Promise.resolve(launchTunnel({ command, env: plainEnv }, room.url, tell, onLink));
    return keepRunning('The tunnel', start, { say: tell, warn: tell, maxBackoffMs: MAX_BACKOFF_MS });
  };
}
