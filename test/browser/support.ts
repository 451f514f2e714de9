import { hostname as machineName } from 'node:os';
import { AxeBuilder } from '@axe-core/playwright';
import { request } from '@baize/client';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from '../support/chromium.js';

export const PHONE = { width: 390, height: 844 };
export const SMALL_PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1440, height: 900 };

/** A room answers only to names of its own, such as its machine's. */
const LAN_HOST = `${machineName().toLowerCase().split('.')[0]}.internal`;
export const LAN_FLAGS = [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, '--no-proxy-server'];
const ACTION_TIMEOUT_MS = 20_000;

/** The same server under a name that Chromium treats as it would a LAN address: plain http, not secure. */
export const asOnLan = (url: string) => url.replace('127.0.0.1', LAN_HOST);

/** Chromium logs each refusal and each dropped connection, which tests cause on purpose. */
const isNetworkNotice = (text: string, url: string) =>
  text.startsWith('WebSocket connection to') ||
  (text.startsWith('Failed to load resource') &&
    /\/(api\/|healthz|socket\.io\/)/.test(url) &&
    !text.includes('status of 500')) ||
  // The page fetches screens ahead of need, perhaps just as a test stops its server.
  (text.includes('net::ERR_') && url.includes('/assets/')) ||
  text.includes('Cross-Origin-Opener-Policy header has been ignored');

function collectProblems(profile: BrowserContext, problems: string[]) {
  profile.on('weberror', (error) => problems.push(`Uncaught: ${error.error().stack}`));
  // A breach of the content security policy is a console error too.
  profile.on('console', (message) => {
    if (message.type() === 'error' && !isNetworkNotice(message.text(), message.location().url))
      problems.push(`Console: ${message.text()} (${message.location().url})`);
  });
  profile.on('request', (sent) => {
    const { protocol, hostname } = new URL(sent.url());
    if (protocol.startsWith('http') && !['127.0.0.1', LAN_HOST].includes(hostname))
      problems.push(`Another site: ${sent.url()}`);
  });
}

/**
 * One Chromium for a test file. Each test's profiles are closed after it, and it fails if any of their tabs
 * threw, logged an error, broke the content security policy or asked another site for something.
 */
export function useChromium() {
  let browser: Browser;
  const problems: string[] = [];

  beforeAll(async () => {
    browser = await launchChromium({
      args: LAN_FLAGS,
    });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((profile) => profile.close()));
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  return {
    /** The problems so far. A test that causes one on purpose takes it out. */
    problems,
    /** A browser profile of its own, whose tabs share localStorage. Motion is reduced unless asked for. */
    async newProfile(options: BrowserContextOptions = {}) {
      const profile = await browser.newContext({ viewport: DESKTOP, reducedMotion: 'reduce', ...options });
      profile.setDefaultTimeout(ACTION_TIMEOUT_MS);
      collectProblems(profile, problems);
      return profile;
    },
  };
}

type Visitor = { token: string | null } | { login: string; password: string };

/** Opens a tab: as the visitor, without the dialog, or else as any new tab would open. */
export async function openTab(profile: BrowserContext, url: string, visitor?: Visitor) {
  const tab = await profile.newPage();
  if (visitor) {
    const server = { url: new URL(url.replace(LAN_HOST, '127.0.0.1')).origin };
    const { token } = 'token' in visitor ? visitor : await request(server, 'POST /api/sessions', visitor);
    await tab.addInitScript((value) => {
      if (origin.startsWith('http:')) sessionStorage['baize.1.token'] ??= value;
    }, token ?? '');
  }
  await tab.goto(url);
  return tab;
}

export const accountButton = (tab: Page) => tab.getByRole('banner').getByRole('button', { name: /^Account/ });

export const untilLoggedIn = (tab: Page, login: string) =>
  accountButton(tab).getByTitle(login, { exact: true }).waitFor({ state: 'attached' });

/** Waits until the top bar shows this balance. */
export const untilChips = (tab: Page, chips: number) =>
  accountButton(tab)
    .getByText(new RegExp(`^${chips.toLocaleString('en')} chips?$`))
    .waitFor();

/** Logs a tab in as a person would. */
export async function logIn(tab: Page, login: string, password: string, { stay = false } = {}) {
  await tab.getByRole('banner').getByRole('button', { name: 'Log in' }).click();
  const dialog = tab.getByRole('dialog');
  await dialog.getByLabel('Login', { exact: true }).fill(login);
  await dialog.getByLabel('Password', { exact: true }).fill(password);
  await dialog.getByRole('switch', { name: 'Stay logged in' }).setChecked(stay);
  await dialog.getByRole('button', { name: 'Log in' }).click();
  await untilLoggedIn(tab, login);
}

/** Fails on any axe violation, and on a page that is wider than its window. */
export async function expectAccessible(tab: Page) {
  // The page has no frames, and the legacy mode saves opening a tab for each run.
  const { violations } = await new AxeBuilder({ page: tab })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], preload: false })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found).toEqual([]);
  expect(await tab.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
