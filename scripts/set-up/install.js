import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { fail, inRoot, readJson, run, runNode, say } from './checkout.js';

/** Settings of the npm that called us (`npm install -g`, `npm pack --dry-run`) that would misdirect ours. */
const INHERITED =
  /^npm_config_(global|prefix|local_prefix|location|omit|dry_run|install_links|json|workspaces?)$/i;

export const ownEnv = () =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));

const isForThisMachine = ({ os, cpu }) => os?.includes(process.platform) && cpu?.includes(process.arch);

/**
 * A tool's native part is an optional package, one for each kind of machine, and npm leaves it out without a word
 * if Node is too old for it. Of those that differ only by their C library, one is enough.
 */
function hasNativePart({ optionalDependencies = {} }, locked, installed) {
  const paths = Object.keys(optionalDependencies)
    .map((name) => `node_modules/${name}`)
    .filter((path) => locked[path] && isForThisMachine(locked[path]));
  return paths.length === 0 || paths.some((path) => installed[path]);
}

/** Goes by npm's own record of node_modules, so an install by hand counts and an interrupted one doesn't. */
export function isInstalled() {
  if (!existsSync(inRoot('node_modules/.package-lock.json'))) return false;
  const installed = readJson('node_modules/.package-lock.json').packages;
  const locked = readJson('package-lock.json').packages;
  return Object.entries(locked).every(([path, wanted]) => {
    if (!path.includes('node_modules/')) return true;
    if (!installed[path]) return Boolean(wanted.optional);
    const isThere = installed[path].version === wanted.version && existsSync(inRoot(path));
    return isThere && hasNativePart(wanted, locked, installed);
  });
}

export async function install() {
  say('Installing dependencies (npm ci)...');
  const args = ['ci', '--include=dev', '--include=optional', '--ignore-scripts', '--loglevel=error'];
  const npm = process.env.npm_execpath ?? '';
  const options = { env: ownEnv() };
  const code = await (basename(npm) === 'npm-cli.js'
    ? runNode([npm, ...args], options)
    : run('npm', args, options));
  if (code !== 0) fail('Installing failed: npm says why above. Put that right and run this again.');
}
