import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { runBaize } from '../support/node-process.js';

/** Bots run in threads and processes of their own, which can load only the build. */
export const BUILT = 'dist/cli/dist/main.js';
export const MODULE = 'examples/bot.mjs';
export const PYTHON = 'exec:python3 examples/bot.py';

export const folder = mkdtempSync(join(tmpdir(), 'baize-bots-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export const baize = (...args) => runBaize(args.map(String), { program: [BUILT] });

export function saved(name, code) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

export const moduleBot = (name, decide) => saved(`${name}.mjs`, `export default ${decide}`);
export const shellBot = (name, script) => `exec:sh '${saved(`${name}.sh`, script)}'`;

/** Bets the minimum and always follows. */
export const FOLLOW = '({ choices: [{ move, min }] }) => ({ move, amount: min })';
