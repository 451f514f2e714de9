import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { play } from '../../packages/cli/src/terminal/play.js';
import { Farewell, Stop } from '../../packages/cli/src/terminal/stop.js';
import { watch } from '../../packages/cli/src/terminal/watch.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const COMMAND = [
  process.execPath,
  '--import',
  'tsx',
  '--conditions=@baize/source',
  'packages/cli/src/main.ts',
];
const PATIENCE_MS = 30_000;

export const REFERENCE_DECK = 'AD AS 6S 6C 7H 9D 9S AH KH 2S';
export const REFERENCE_ANSWERS = ['10', 'Y', 'C', '10', 'C', '10'];

const running = new Set();
afterEach(() => {
  for (const end of running) end();
  running.clear();
});

/** Reads a program's output as a person would: on from the last thing seen. */
function dialogue(input, output, enter = '\n') {
  let text = '';
  let readTo = 0;
  output.setEncoding('utf8').on('data', (chunk) => (text += chunk));
  const self = {
    get text() {
      return text;
    },
    get lines() {
      return text
        .split('\n')
        .map((line) => line.trimEnd())
        .filter(Boolean);
    },
    async sees(wanted) {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      while (!text.includes(wanted, readTo)) {
        await once(output, 'data', { signal }).catch(() => {
          throw new Error(`Never saw ${JSON.stringify(wanted)} in:\n${text.slice(readTo)}`);
        });
      }
      readTo = text.indexOf(wanted, readTo) + wanted.length;
    },
    press: (keys) => void input.write(keys),
    type: (...lines) => void input.write(lines.map((line) => line + enter).join('')),
    async answers(prompt, line) {
      await self.sees(prompt);
      self.type(line);
    },
    end: () => void input.end(),
  };
  return self;
}

function launch([command, ...args], env, enter) {
  const child = spawn(command, args, {
    cwd: ROOT,
    env: { ...process.env, NO_COLOR: undefined, TERM: 'xterm', ...env },
  });
  running.add(() => child.kill('SIGKILL'));
  child.stdin.on('error', () => undefined);
  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (chunk) => (errors += chunk));
  const exit = once(child, 'close').then(([code]) => ({ code, errors }));
  return Object.assign(dialogue(child.stdin, child.stdout, enter), { child, exit });
}

/** The real command, as a child process on pipes. */
export const baize = (args, env = {}) => launch([...COMMAND, ...args], env);

/** The real command on a pseudo-terminal. */
export async function baizeOnTerminal(args, env = {}, command = COMMAND) {
  const line = `exec ${[...command, ...args].map((word) => `'${word}'`).join(' ')}`;
  // BSD's `script` takes no pipe as its input, so `cat` stands between; util-linux's takes the command as a flag.
  const script =
    process.platform === 'linux'
      ? ['script', '-qefc', line, '/dev/null']
      : ['sh', '-c', 'cat | script -q /dev/null sh -c "$0"', line];
  const run = launch(script, { SHELL: '/bin/sh', ...env }, '\r');
  run.exit.catch(() => undefined);
  await once(run.child, 'spawn').catch(() => {
    throw new Error('This test needs the `script` program (Debian: bsdutils, Fedora: util-linux-script).');
  });
  return run;
}

/** A command's dialogue inside the test's own process, which saves starting one. */
function visit(command, { keys = false, patienceMs = undefined, env = {} } = {}) {
  const [input, output] = [new PassThrough(), new PassThrough()].map((stream) =>
    Object.assign(stream, { isTTY: keys }),
  );
  const stop = new Stop();
  running.add(() => stop.quietly());
  const exit = command({ input, output, env, stop, patienceMs }).then(
    () => 0,
    (error) => (error instanceof Farewell ? error.exitCode : error.message),
  );
  return Object.assign(dialogue(input, output, keys ? '\r' : '\n'), { exit });
}

/** Logs in and goes on to type `answers`. `exit` resolves with the exit code, or the message of a failure. */
export function playing(
  url,
  game,
  login,
  { answers = [], table = undefined, contest = undefined, buyIn = undefined, ...options } = {},
) {
  const run = visit((terminal) => play({ url, game, table, contest, buyIn }, terminal), options);
  if (login) run.type(login, `pw-${login}`, ...answers);
  return run;
}

export const watching = (url, table, options = {}) =>
  visit((terminal) => watch(url, table, terminal), options);
