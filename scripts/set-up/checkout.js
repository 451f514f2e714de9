import { spawn } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// These scripts run before anything is installed, so they import only Node's own modules.

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const inRoot = (...path) => join(root, ...path);

export const readJson = (...path) => JSON.parse(readFileSync(inRoot(...path), 'utf8'));

export const workspaces = () => readdirSync(inRoot('packages')).filter((name) => !name.startsWith('.'));

/** Progress goes to standard error, because `npm pack --json` and the server own standard output. */
export const say = (line) => void process.stderr.write(`${line}\n`);

export function fail(message) {
  say(message);
  process.exit(1);
}

/** The script behind an installed package's command. */
export function binOf(name, command = name) {
  const { bin } = readJson('node_modules', name, 'package.json');
  return inRoot('node_modules', name, typeof bin === 'string' ? bin : bin[command]);
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const CTRL_C_GRACE_MS = 5_000;

/** Runs a program and gives its exit code. If we are told to stop meanwhile, so is it, and then we exit. */
export function run(command, args, options = {}) {
  const child = spawn(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  let stoppedBy;
  const pass = (signal) => {
    stoppedBy = signal;
    // Ctrl-C reaches the child from the terminal too, and a second one would cut its clean stop short.
    if (signal === 'SIGINT') setTimeout(() => child.kill(signal), CTRL_C_GRACE_MS).unref();
    else child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, pass);
  return new Promise((resolve) => {
    child.once('error', (error) => fail(`Could not run ${command}: ${error.message}`));
    child.once('exit', (code) => {
      for (const signal of SIGNALS) process.off(signal, pass);
      if (stoppedBy) process.exit(128 + constants.signals[stoppedBy]);
      resolve(code ?? 1);
    });
  });
}

export const runNode = (args, options) => run(process.execPath, args, options);
