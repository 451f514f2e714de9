import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { aptSource, findProgram, onPath, type Program, run } from '@baize/programs';
import { findCaddy as findOrFetchCaddy } from '../../packages/cli/src/serve/caddy.js';
import { findRedisServer } from '../../packages/private-redis/src/find-redis.js';

// The programs that tests need, each taken from PATH or else fetched into the user's cache.

const say = (line: string) => void process.stderr.write(`${line}\n`);

function lookUpOnce(find: () => Promise<Program>) {
  let found: Promise<Program> | undefined;
  return () => (found ??= find());
}

function installWith(title: string, brewName: string, name: string) {
  const commands = {
    brew: `brew install ${brewName}`,
    dnf: `sudo dnf install ${name}`,
    pacman: `sudo pacman -S ${name}`,
    apk: `apk add ${name}`,
  };
  const command = Object.entries(commands).find(([manager]) => onPath(manager).length > 0)?.[1];
  return `The tests need ${title}. Install it, then try again:\n    ${command ?? `sudo apt-get install ${name}`}`;
}

export const findRedis = lookUpOnce(() => findRedisServer(say));

export const findCaddy = lookUpOnce(() => findOrFetchCaddy(say));

/** Let's Encrypt's test authority. Its name server, pebble-challtestsrv, lies beside it. */
export const findPebble = lookUpOnce(() =>
  findProgram(
    {
      title: 'Pebble',
      names: ['pebble'],
      fetchedAt: ['usr/bin/pebble'],
      sources: [aptSource(['pebble'])],
      check: ({ command }) => access(`${command}-challtestsrv`),
      remedy: () =>
        'The tests need Pebble. Install it, then try again:\n    go install github.com/letsencrypt/pebble/v2/cmd/...@v2.4.0',
    },
    say,
  ),
);

const FETCHED_CHROMIUM = 'usr/lib/chromium/chromium';

export const findChromium = lookUpOnce(async () => {
  const check = ({ command, env }: Program) => run(command, ['--version'], { env });
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    const program = { command: chosen, env: process.env };
    await check(program).catch((error) => {
      throw new Error(`CHROMIUM_PATH names ${chosen}, which does not run: ${error.message}`);
    });
    return program;
  }
  const program = await findProgram(
    {
      title: 'Chromium',
      names: [
        // The same engine without a window's parts, which take half of the browser tests' CPU.
        'chromium-headless-shell',
        'chromium',
        'chromium-browser',
        'google-chrome',
        'google-chrome-stable',
        '/Applications/Chromium.app/Contents/MacOS/Chromium',
        '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      ],
      fetchedAt: [FETCHED_CHROMIUM],
      librarySubfolders: ['pulseaudio'],
      sources: [aptSource(['chromium', 'chromium-common', 'fonts-dejavu-core'])],
      check,
      remedy: () =>
        `${installWith('Chromium', '--cask google-chrome', 'chromium')}\nOr set CHROMIUM_PATH to a Chromium or Chrome.`,
    },
    say,
  );
  return withFonts(program);
});

/** On a system with no font settings, a fetched Chromium would draw no text. */
function withFonts({ command, env }: Program): Program {
  if (!command.endsWith(`/root/${FETCHED_CHROMIUM}`) || existsSync('/etc/fonts/fonts.conf'))
    return { command, env };
  const root = command.slice(0, -FETCHED_CHROMIUM.length);
  // fontconfig looks for fonts under XDG_DATA_HOME as well as in the system's folders.
  return { command, env: { ...env, FONTCONFIG_PATH: `${root}etc/fonts`, XDG_DATA_HOME: `${root}usr/share` } };
}

/** For programs that can't be asked to listen on port 0. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}
