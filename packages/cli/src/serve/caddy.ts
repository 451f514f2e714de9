// `--domain`: Caddy stands in front of the room, and gets and renews its certificate.
import { once } from 'node:events';
import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import {
  aptSource,
  condaSource,
  findProgram,
  keepRunning,
  launch,
  type Program,
  type Run,
  run,
  type Say,
} from '@baize/programs';
import { type CaddySettings, caddyConfig } from './caddy-config.js';
import { type Front, withoutRepeats, withQrCode } from './front.js';

export const findCaddy = (say: Say): Promise<Program> =>
  findProgram(
    {
      title: 'Caddy',
      names: ['caddy'],
      fetchedAt: ['usr/bin/caddy', 'bin/caddy'],
      sources: [aptSource(['caddy']), condaSource('caddy')],
      async check({ command, env }) {
        const version = (await run(command, ['version'], { env, timeoutMs: 30_000 })).trim();
        if (/^v?(1\.|2\.[0-5]\.)/.test(version)) throw new Error(`version ${version} is older than 2.6`);
      },
      remedy: () =>
        `--domain needs Caddy 2.6 or later, and Baize could not find or fetch it. Install it, then try again:\n    ${process.platform === 'darwin' ? 'brew install caddy' : 'see https://caddyserver.com/docs/install'}`,
    },
    say,
  );

const portTaken = (port: number | string) =>
  `Port ${port} is taken, probably by another web server: stop that one, or put Baize behind it with --public-url and --trust-proxy in place of --domain.`;

/** Two Caddys of one user would share a port without a word, and each get half of the visitors. */
async function requireFree(port: number): Promise<void> {
  const probe = createServer().listen(port);
  const error = await once(probe, 'listening').then(
    () => void probe.close(),
    (failure: NodeJS.ErrnoException) => failure,
  );
  if (error?.code === 'EADDRINUSE') throw new Error(portTaken(port));
}

async function explainEnd(ending: string, { command }: Program): Promise<string> {
  const [, port, cause] = /:(\d+): bind: (address already in use|permission denied)/.exec(ending) ?? [];
  if (!port) return `Caddy did not start (${ending}).`;
  if (cause !== 'permission denied') return portTaken(port);
  return `Port ${port} needs rights that Caddy lacks: run "sudo setcap cap_net_bind_service=+ep ${await realpath(command)}" once, and start again.`;
}

/** `problem` is the authority's own, whose type is one of RFC 8555's. */
function explainNoCertificate(problem: string, { domain, httpPort, httpsPort }: CaddySettings): string {
  const advice = /error:dns|no such host|NXDOMAIN/.test(problem)
    ? `the name does not point anywhere yet, so give it a DNS record with this machine's public address`
    : /error:(connection|unauthorized|tls|incorrectResponse)/.test(problem)
      ? `the name does not lead here, so check that its DNS record has this machine's public address, and that ports 80 and 443 reach this machine's ${httpPort} and ${httpsPort}`
      : /error:rateLimited/.test(problem)
        ? 'the authority has been asked too often, so leave Baize running'
        : `the authority could not be asked or said no (${problem}), so check the name and this machine's internet connection`;
  return `${domain} has no certificate yet: ${advice}; Caddy keeps trying meanwhile.`;
}

function parseLogLine(line: string): {
  level?: string;
  msg?: string;
  error?: string;
} {
  try {
    return JSON.parse(line) as object;
  } catch {
    return { level: 'fatal', msg: line };
  }
}

function launchCaddy(program: Program, folder: string, settings: CaddySettings, say: Say): Run {
  // Once every way of checking the name has failed, the error no longer says why.
  let lastProblem = '';
  let onServing = () => {};
  const serving = new Promise<null>((resolve) => (onServing = () => resolve(null)));
  // Caddy's other lines are not passed on, since they can hold the addresses that people opened.
  const caddy = launch(program, ['run', '--config', 'caddy.json'], folder, (line) => {
    const { level, msg = '', error = '' } = parseLogLine(line);
    lastProblem = /acme:error:\w+/.exec(line)?.[0] ?? lastProblem;
    if (msg === 'serving initial configuration') onServing();
    if (msg === 'certificate obtained successfully')
      say(`${settings.domain} has its certificate, and the link works.`);
    if (msg === 'could not get certificate from issuer')
      say(explainNoCertificate(error.includes('no solvers') ? lastProblem : error, settings));
    return level === 'fatal' ? msg : '';
  });
  async function ready() {
    const ending = await Promise.race([serving, caddy.ended]);
    if (ending !== null) throw new Error(await explainEnd(ending, program));
  }
  return { ...caddy, ready };
}

/** Whatever can be found wrong beforehand is, before the room starts. */
export async function prepareCaddy(
  settings: CaddySettings,
  dataDir: string,
  publicUrl: string,
  say: Say,
): Promise<Front> {
  for (const port of [settings.httpsPort, settings.httpPort]) await requireFree(port);
  const { command, env } = await findCaddy(say);
  const folder = resolve(dataDir, 'caddy');
  const program = { command, env: { ...env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder } };
  return async (room) => {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(
      join(folder, 'caddy.json'),
      JSON.stringify(caddyConfig(settings, folder, room.url), null, 2),
    );
    const tell = withoutRepeats(room.say);
    const caddy = await keepRunning(
      'Caddy',
      () => Promise.resolve(launchCaddy(program, folder, settings, tell)),
      { say: tell, warn: tell },
    );
    room.say(
      withQrCode(
        `From anywhere, open ${publicUrl} or scan this. A new name takes some seconds to get its certificate.`,
        publicUrl,
      ),
    );
    return caddy;
  };
}
