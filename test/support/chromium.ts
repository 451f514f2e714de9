import { chromium, type LaunchOptions } from 'playwright-core';
import { findChromium } from './programs.js';

const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** A headless Chromium with an empty profile: the one in CHROMIUM_PATH, else from PATH, else a fetched one. */
export async function launchChromium(options: LaunchOptions = {}) {
  const { command, env } = await findChromium();
  return chromium.launch({
    executablePath: command,
    env,
    ...options,
    args: [...QUIET_FLAGS, ...(options.args ?? [])],
  });
}
