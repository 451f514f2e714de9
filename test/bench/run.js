// `npm run bench` and `npm run soak`: sets up the checkout, and the peers if they are needed, then runs the script.
import { existsSync } from 'node:fs';
import { fail, inRoot, readJson, run, runNode, say } from '../../scripts/set-up/checkout.js';
import { setUp } from '../../scripts/set-up/index.js';
import { ownEnv } from '../../scripts/set-up/install.js';

const PEERS = 'test/bench/peers';
const [script, ...args] = process.argv.slice(2);

const arePeersInstalled = () =>
  existsSync(inRoot(`${PEERS}/node_modules/.package-lock.json`)) &&
  Object.entries(readJson(`${PEERS}/package.json`).dependencies).every(
    ([name, version]) =>
      readJson(`${PEERS}/node_modules/.package-lock.json`).packages[`node_modules/${name}`]?.version ===
      version,
  );

await setUp();
if (script === 'main.ts' && !arePeersInstalled()) {
  say(`Installing the peers in ${PEERS}...`);
  const code = await run('npm', ['ci', '--ignore-scripts', '--loglevel=error'], {
    cwd: inRoot(PEERS),
    env: ownEnv(),
  });
  if (code !== 0) fail('Installing the peers failed: npm says why above.');
}
process.exitCode = await runNode(['--import', 'tsx', `test/bench/${script}`, ...args], { stdio: 'inherit' });
