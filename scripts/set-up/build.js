import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { binOf, fail, inRoot, runNode, say, workspaces } from './checkout.js';
import { ownEnv } from './install.js';
import { stage } from './stage.js';

const STAMP = inRoot('.cache/built');
const ROOT_INPUTS = ['package.json', 'package-lock.json', 'tsconfig.base.json', 'turbo.json'];
const NOT_INPUTS = /^packages\/[^/]+\/(dist|test|node_modules|\.turbo)$/;

const outputFolders = () => ['dist', ...workspaces().map((name) => `packages/${name}/dist`)];

function filesUnder(folder) {
  if (!existsSync(inRoot(folder))) return [];
  return readdirSync(inRoot(folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (NOT_INPUTS.test(path)) return [];
    return entry.isDirectory() ? filesUnder(path) : entry.isFile() ? [path] : [];
  });
}

/** By content, not by date: a checkout of an older commit is a change, and a touched file is not. */
function hashOf(paths) {
  const hash = createHash('sha256');
  for (const path of paths.sort()) hash.update(`${path}\0`).update(readFileSync(inRoot(path)));
  return hash.digest('hex');
}

const hashInputs = () => hashOf([...ROOT_INPUTS, ...filesUnder('packages'), ...filesUnder('scripts')]);
const hashOutputs = () => hashOf(outputFolders().flatMap(filesUnder));

export const isBuilt = () =>
  existsSync(STAMP) && readFileSync(STAMP, 'utf8') === `${hashInputs()} ${hashOutputs()}`;

export async function build() {
  say('Building...');
  const inputs = hashInputs();
  // turbo restores an unchanged package from its cache, but over whatever is there.
  for (const folder of outputFolders()) rmSync(inRoot(folder), { recursive: true, force: true });
  const env = {
    ...ownEnv(),
    TURBO_TELEMETRY_DISABLED: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
    // Under jest this is "test", which would give the page React's development build.
    NODE_ENV: 'production',
  };
  const code = await runNode([binOf('turbo'), 'run', 'build', '--output-logs=errors-only'], { env });
  if (code !== 0) fail('Building failed: the error is above.');
  await stage();
  writeFileSync(STAMP, `${inputs} ${hashOutputs()}`);
}
