// The page on a slow phone. It is opened as on a school's network, over plain http, where browsers take gzip alone.
import { fileURLToPath } from 'node:url';
import { connect } from '@baize/client';
import { simulate } from '@baize/rules';
import { build } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import { asOnLan, LAN_FLAGS, PHONE } from '../../browser/support.js';
import { launchChromium } from '../../support/chromium.js';
import { startRoom } from '../../support/room.js';
import { spreadOf } from './figures.js';

const ROUNDS = 3;
const CPU_SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 200_000 };
const CARDS = '.fan__card';

/** A new profile, so that nothing is cached. */
async function slowPhone(browser: Browser): Promise<Page> {
  const tab = await (await browser.newContext({ viewport: PHONE, hasTouch: true })).newPage();
  const session = await tab.context().newCDPSession(tab);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return tab;
}

// What runs in the page is given as text, since tsx would add its own helpers to a function.
const until = (condition: string) => `new Promise((resolve) => {
  const look = () => (${condition}) ? resolve(performance.now()) : requestAnimationFrame(look);
  look();
})`;

const liveButton = (
  words: string,
) => `[...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')]
  .find((button) => /^\\s*(${words})/.test(button.textContent) && button.ariaDisabled !== 'true')`;

/** Milliseconds from the start of the visit until the button could be pressed, which it then is. */
const press = (tab: Page, words: string) =>
  tab.evaluate<number>(`${until(liveButton(words))}.then((at) => (${liveButton(words)}.click(), at))`);

const bytesFetched = (tab: Page) =>
  tab.evaluate<number>(
    `performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)`,
  );

async function openLobby(browser: Browser, url: string) {
  const tab = await slowPhone(browser);
  await tab.goto(asOnLan(url), { waitUntil: 'commit' });
  const lobbyMs = await tab.evaluate<number>(until(liveButton('Play Pontoon')));
  await tab.waitForLoadState('networkidle');
  const firstPageBytes = await bytesFetched(tab);
  const pressedAt = await press(tab, 'Play Pontoon');
  const playToTableMs = (await tab.evaluate<number>(until(`document.querySelector('.felt')`))) - pressedAt;
  await tab.context().close();
  return { firstPageBytes, lobbyMs, playToTableMs };
}

/** A stranger opens an invitation, presses each button as soon as it works, and draws a card. */
async function followInvitation(browser: Browser, url: string) {
  const host = await connect(url, { guest: true });
  const table = await host.createTable({ game: 'pontoon', private: true, turnSeconds: 300 });
  const tab = await slowPhone(browser);
  await tab.goto(`${asOnLan(url)}/t/${table.id}#${table.state.invite}`, { waitUntil: 'commit' });
  const tableShownMs = await tab.evaluate<number>(until(`document.querySelector('.felt')`));
  const invitationBytes = await bytesFetched(tab);
  for (const words of ['Deal me in', 'Deal me in', 'Play as a guest']) await press(tab, words);
  await table.until(({ seats }) => seats.some(Boolean));
  const seatedMs = await tab.evaluate<number>('performance.now()');

  // A hand that is dealt 21 asks for no card, so it may take more than one.
  while (!(await tab.evaluate(`!!${liveButton('Hit')}`))) {
    await tab.evaluate(`${until(liveButton('Hit|Bet|Stake|Next hand|Deal'))}`);
    if (!(await tab.evaluate(`!!${liveButton('Hit')}`))) await press(tab, 'Bet|Stake|Next hand|Deal');
  }
  const pressToCardMs = await tab.evaluate<number>(`(async () => {
    const [before, pressedAt] = [document.querySelectorAll('${CARDS}').length, performance.now()];
    ${liveButton('Hit')}.click();
    return (await ${until(`document.querySelectorAll('${CARDS}').length > before`)}) - pressedAt;
  })()`);
  await tab.context().close();
  host.close();
  return { invitationBytes, tableShownMs, seatedMs, pressToCardMs };
}

/** The check of a nine-handed showdown, the first time that the phone runs it. */
async function checkHoldemHand(browser: Browser) {
  let record;
  const decide = ({ choices: [{ move }] }) => ({ move });
  const bots = Array.from({ length: 9 }, (_, index) => ({ name: `Caller ${index}`, decide }));
  await simulate({ game: 'holdem', bots, hands: 1, seed: 1, onHand: (ended) => (record = ended) });
  const { outputFiles } = await build({
    stdin: {
      contents: `export { verifyRecord } from '@baize/rules';`,
      resolveDir: fileURLToPath(new URL('.', import.meta.url)),
    },
    bundle: true,
    globalName: 'rules',
    write: false,
  });
  const tab = await slowPhone(browser);
  await tab.addScriptTag({ content: `${outputFiles[0].text}; const record = ${JSON.stringify(record)};` });
  const holdemCheckMs = await tab.evaluate<number>(`{
    const startedAt = performance.now();
    if (!rules.verifyRecord(record).ok) throw new Error('An honest hand failed its check.');
    performance.now() - startedAt;
  }`);
  await tab.context().close();
  return { holdemCheckMs };
}

/** Times the page of the room at this address. */
async function timePage(url: string) {
  const browser = await launchChromium({ args: LAN_FLAGS });
  try {
    const rows = [];
    for (let round = 0; round < ROUNDS; round++)
      rows.push({
        ...(await openLobby(browser, url)),
        ...(await followInvitation(browser, url)),
        ...(await checkHoldemHand(browser)),
      });
    const spreads = Object.keys(rows[0]).map((name) => [name, spreadOf(rows.map((row) => row[name]))]);
    return Object.fromEntries(spreads) as Record<keyof (typeof rows)[number], ReturnType<typeof spreadOf>>;
  } finally {
    await browser.close();
  }
}

export async function measurePage() {
  const room = await startRoom({ page: true });
  try {
    return await timePage(room.url);
  } finally {
    await room.stop();
  }
}
