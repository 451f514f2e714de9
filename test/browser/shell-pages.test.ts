import { readdir, readFile } from 'node:fs/promises';
import { gunzipSync, brotliDecompressSync } from 'node:zlib';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { asOnLan, expectAccessible, openTab, SMALL_PHONE, useChromium } from './support.js';

const ASSETS = new URL('../../packages/web/dist/assets/', import.meta.url);
/** An imported login may hold what an address gives meaning to. */
const LOGIN = 'a/b?c#<i>%41';

const chromium = useChromium();
let room, client, table;

/** Stakes and stands: 20 beats the dealer's 18, 17 loses to it, and 18 draws. */
async function playPontoon(at, outcome, amount) {
  room.stackDeck(`KS TD ${{ win: 'QS', lose: '7S', draw: '8S' }[outcome]} 8D`);
  return at.playHand(({ choices }) =>
    choices[0].move === 'stake' ? { move: 'stake', amount } : { move: 'stand' },
  );
}

beforeAll(async () => {
  room = await startRoom({ page: true, limits: { messagesPerSecond: 1000 } });
  await room.addPlayer(LOGIN);
  client = await room.connect(LOGIN);
  await client.request('PATCH /api/me', { email: 'secret@example.org', birthdate: '1987-06-05' });
  table = await client.createTable({ game: 'pontoon', name: '<u>Den</u>' });
  await table.sit();
  for (let hand = 0; hand < 12; hand++) await playPontoon(table, 'win', 5);
  for (let hand = 0; hand < 4; hand++) await playPontoon(table, 'lose', 10);
  await playPontoon(table, 'draw', 1);
});
afterAll(() => room.stop());

const region = (tab, name) => tab.getByRole('region', { name, exact: true });
const hands = (tab) => region(tab, 'Hands').getByRole('link');
const heading = (tab, name) => tab.getByRole('heading', { level: 1, name, exact: true }).waitFor();

test('the leaders lead to a profile, with its chart, results and paged hands, which Back returns to', async () => {
  const tab = await openTab(await chromium.newProfile({ viewport: SMALL_PHONE }), `${room.url}/leaders`);
  await tab.getByRole('radio', { name: 'Winnings' }).check();
  const leader = region(tab, 'Net winnings').getByRole('link');
  expect(await leader.textContent()).toBe(`1${LOGIN}+20`);
  await expectAccessible(tab);
  await leader.click();
  await heading(tab, LOGIN);

  await hands(tab).first().waitFor();
  expect(await tab.title()).toBe(`${LOGIN} · Baize`);
  expect(await region(tab, 'Results').locator('strong').allTextContents()).toEqual(['12', '1', '4']);
  const chart = tab.getByRole('slider', { name: 'Chips after each hand' });
  expect(await chart.getAttribute('aria-valuetext')).toMatch(/^120 chips/);
  await chart.press('Home');
  expect(await chart.getAttribute('aria-valuetext')).toMatch(/^105 chips/);

  const rows = await hands(tab).allTextContents();
  expect(rows).toHaveLength(15);
  expect(rows[0]).toMatch(/^Pontoon #17.*<u>Den<\/u>Drew 0$/);
  expect(rows[1]).toMatch(/Lost −10$/);
  expect(await tab.content()).not.toMatch(/secret@|1987/);
  await expectAccessible(tab);

  await tab.getByRole('button', { name: 'Older' }).click();
  await eventually(async () =>
    expect(await hands(tab).allTextContents()).toEqual([
      expect.stringMatching(/#2.*Won \+5$/),
      expect.stringMatching(/#1.*Won \+5$/),
    ]),
  );
  const { id } = (await client.request('GET /api/hands', { table: table.id })).hands.at(-1);
  expect(await hands(tab).last().getAttribute('href')).toBe(`/hands/${id}`);

  await tab.route('**/api/hands/*', (route) => route.abort(), { times: 1 });
  await hands(tab).last().click();
  await tab.getByRole('button', { name: 'Try again' }).click();
  await region(tab, 'The table').waitFor();
  await tab.goBack();
  await hands(tab).first().waitFor();
  expect(await hands(tab).count()).toBe(2);
});

test('a private table’s hands are listed only with its invitation, and a profile follows its owner’s play', async () => {
  await room.addPlayer('host');
  const host = await room.connect('host');
  const profile = await chromium.newProfile();
  const own = await openTab(profile, `${room.url}/players/HOST`, host);
  await own.getByText('No finished hands yet.').waitFor();
  await expectAccessible(own);
  const den = await host.createTable({ game: 'pontoon', private: true });
  await den.sit();
  await playPontoon(den, 'win', 7);
  expect(await hands(own).textContent()).toMatch(/Won \+7$/);

  const address = `${room.url}/t/${den.id}/hands`;
  const stranger = await openTab(profile, address);
  await stranger.getByText('This table has closed, or it is private.').waitFor();
  await stranger.getByText('No finished hands yet.').waitFor();

  const invited = await openTab(profile, `${address}#${den.state.invite}`);
  expect(await hands(invited).textContent()).toMatch(/^Hand 1.*host \+7$/);
  expect(await invited.getByRole('link', { name: 'Back to the table' }).getAttribute('href')).toBe(
    `/t/${den.id}#${den.state.invite}`,
  );
  await expectAccessible(invited);
});

test('the rules and the dead ends each have a title, and pass axe on a small phone', async () => {
  const tab = await openTab(await chromium.newProfile({ viewport: SMALL_PHONE }), `${room.url}/rules`);
  await heading(tab, 'HighLow Sum');
  await tab.getByText('anyone can work out every card').waitFor();
  await expectAccessible(tab);
  for (const name of ['Pontoon', 'Contests', 'A fair deal']) {
    await tab.getByRole('link', { name }).click();
    await heading(tab, name);
    expect(await tab.title()).toBe(`Rules: ${name} · Baize`);
    expect(await tab.evaluate(() => document.activeElement.id)).toBe('main');
    await expectAccessible(tab);
  }
  for (const [path, name] of [
    ['/rules/poker', 'Nothing dealt here'],
    ['/players/%E0', 'No such player'],
    ['/players/nobody', 'No such player'],
  ]) {
    await tab.goto(room.url + path);
    await heading(tab, name);
    await expectAccessible(tab);
  }
});

test('a list that cannot be fetched says so, and can be tried again', async () => {
  const profile = await chromium.newProfile();
  await profile.route('**/api/hands?*', (route) => route.abort(), { times: 1 });
  const tab = await openTab(profile, `${room.url}/t/${table.id}/hands`);
  expect(await tab.getByRole('alert').textContent()).toMatch('The room can’t be reached.');
  await tab.getByRole('button', { name: 'Try again' }).click();
  await eventually(async () => expect(await hands(tab).count()).toBe(15));
});

test('a page that fails leaves the top bar and a way on', async () => {
  const profile = await chromium.newProfile();
  await profile.route('**/api/players/*', (route) => route.fulfill({ json: { login: 'broken' } }));
  const tab = await openTab(profile, `${room.url}/players/broken`);
  await heading(tab, 'A misdeal');
  await expectAccessible(tab);
  expect(chromium.problems.splice(0)).toEqual([expect.stringContaining('TypeError')]);
  await tab.getByRole('link', { name: 'Lobby' }).click();
  await heading(tab, 'Pull up a chair.');
});

test('the first load is under 130 KB on plain http, where browsers take gzip but not brotli', async () => {
  const tab = await openTab(await chromium.newProfile(), asOnLan(room.url));
  await region(tab, 'Open tables').getByRole('listitem').waitFor();
  await tab.waitForLoadState('networkidle');
  const sizes = await tab.evaluate(() => performance.getEntries().map((entry) => entry.encodedBodySize ?? 0));
  const bytes = sizes.reduce((sum, size) => sum + size);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(130_000);
});

test('an invitation or a contest’s code loads under 260 KB, and neither the workshop nor the console', async () => {
  const contest = await client.createContest({ game: 'pontoon' });
  for (const path of [`/t/${table.id}`, `/c/${contest.state.code}`]) {
    const tab = await openTab(await chromium.newProfile(), asOnLan(room.url) + path);
    await tab.getByRole('heading', { level: 1 }).waitFor();
    await tab.waitForLoadState('networkidle');
    const files = await tab.evaluate(() =>
      performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
    );
    expect(files.filter(({ name }) => /workshop|staff/.test(name))).toEqual([]);
    expect(files.reduce((sum, file) => sum + file.encodedBodySize, 0)).toBeLessThan(260_000);
  }
});

test('each asset has its compressed twins, and none holds zod', async () => {
  const names = (await readdir(ASSETS)).filter((name) => !/\.(br|gz)$/.test(name));
  expect(names.length).toBeGreaterThan(1);
  for (const name of names) {
    const [plain, gzipped, brotli] = await Promise.all(
      ['', '.gz', '.br'].map((ending) => readFile(new URL(name + ending, ASSETS))),
    );
    expect([
      name,
      gunzipSync(gzipped).equals(plain),
      brotliDecompressSync(brotli).equals(plain),
      plain.includes('ZodError'),
    ]).toEqual([name, true, true, false]);
  }
});
