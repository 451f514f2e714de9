import './check-system.js';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { build, isBuilt } from './build.js';
import { fail, inRoot, say } from './checkout.js';
import { install, isInstalled } from './install.js';

const LOCK = inRoot('.cache/set-up.pid');
const WAIT_MS = 10 * 60_000;

/** Installs and builds, each only if it is needed. */
export async function setUp() {
  if (isInstalled() && isBuilt()) return;
  const unlock = await lock();
  if (!isInstalled()) await install();
  if (!isBuilt()) await build();
  unlock();
}

/** Two commands begun at once in one checkout would delete each other's files. */
async function lock() {
  mkdirSync(inRoot('.cache'), { recursive: true });
  const deadline = Date.now() + WAIT_MS;
  let hasSaid = false;
  while (!tryLock()) {
    if (Date.now() > deadline) fail(`Gave up waiting. If no set-up is running, remove ${LOCK}.`);
    if (!hasSaid) say(`Waiting for the set-up named in ${LOCK} to finish...`);
    hasSaid = true;
    await sleep(200);
  }
  const unlock = () => {
    process.off('exit', unlock);
    rmSync(LOCK, { force: true });
  };
  process.on('exit', unlock);
  return unlock;
}

function tryLock() {
  try {
    writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') fail(`Could not write in the checkout: ${error.message}`);
  }
  try {
    const pid = Number(readFileSync(LOCK, 'utf8'));
    // In a container, a killed run had the very pid that we have now.
    if (pid === process.pid) rmSync(LOCK, { force: true });
    else process.kill(pid, 0);
  } catch (error) {
    if (error.code === 'ESRCH') rmSync(LOCK, { force: true });
  }
  return false;
}
