import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import {
  asOnLan,
  expectAccessible,
  openTab,
  PHONE,
  SMALL_PHONE,
  untilChips,
  useChromium,
} from './support.js';

const chromium = useChromium();
let room;
beforeEach(
  async () =>
    (room = await startRoom({ page: true, limits: { tablesPerAccount: 1000, messagesPerSecond: 10_000 } })),
);
afterEach(() => room.stop());

const region = (tab, name) => tab.getByRole('region', { name, exact: true });
const rowsOf = (tab, name) => region(tab, name).getByRole('listitem');
const tableIdOf = (tab) => new URL(tab.url()).pathname.split('/')[2];

async function player(login, chips = 100) {
  await room.addPlayer(login, { chips });
  return room.connect(login);
}

test('a first-timer on a plain-http address is dealt a hand in two clicks', async () => {
  const tab = await openTab(await chromium.newProfile({ viewport: PHONE }), asOnLan(room.url));
  expect(await tab.evaluate(() => [isSecureContext, 'subtle' in crypto])).toEqual([false, false]);
  await tab.getByText('No tables are open.').waitFor();
  await expectAccessible(tab);

  await tab.getByRole('button', { name: 'Play HighLow Sum' }).click();
  await tab.getByText('Red adds, black subtracts', { exact: true }).waitFor();
  await tab
    .getByRole('dialog')
    .getByRole('button', { name: /deal me in/i })
    .click();
  const table = await (await room.connect()).watch(tableIdOf(tab));
  const { hand } = await table.until((view) => view.hand);
  expect(hand.players.map(({ name }) => name)).toEqual([expect.stringMatching(/^Guest\d+$/), 'Dealer']);

  // Playing again leads back to that seat, not to another table.
  await tab.getByRole('link', { name: 'Lobby', exact: true }).click();
  await rowsOf(tab, 'Your tables').waitFor();
  await tab.getByRole('button', { name: 'Play HighLow Sum' }).click();
  await tab.waitForURL(`**/t/${table.id}`);
});

test('a host opens a private table with every option, and copies its link without a clipboard API', async () => {
  const profile = await chromium.newProfile({ viewport: SMALL_PHONE });
  const tab = await openTab(profile, asOnLan(room.url));
  await tab.getByRole('button', { name: 'Host a table' }).click();
  const choose = (group, name) =>
    tab.getByRole('group', { name: group }).getByRole('radio', { name }).check();
  await tab.getByLabel('Table name').fill('Friday');
  await choose('Game', 'HighLow Sum');
  await choose('Who deals', 'The house');
  await tab.getByLabel('Minimum bet').fill('20');
  await tab.getByLabel('Maximum bet').fill('50');
  await tab.getByLabel('Dealer bet').fill('15');
  await choose('Seats', '3');
  await choose('Time for a turn', '2m');
  await choose('Decks', '2');
  for (const name of ['Chat', 'Hints', 'Carry-over', 'Spectators'])
    await tab.getByRole('switch', { name }).click();

  await tab.getByRole('button', { name: 'Open the table' }).click();
  expect(await tab.getByRole('alert').textContent()).toMatch(
    'between the minimum and the maximum (20 to 50)',
  );
  await expectAccessible(tab);
  await tab.getByLabel('Dealer bet').fill('25');
  await tab.getByRole('button', { name: 'Open the table' }).click();
  await tab.getByRole('button', { name: 'Play as a guest' }).click();

  const link = await tab.getByLabel('Link', { exact: true }).inputValue();
  expect(link).toBe(tab.url());
  await tab.getByRole('button', { name: 'Copy' }).click();
  await tab.getByText('Link copied.').waitFor();
  const pasted = await openTab(profile, asOnLan(room.url), { token: null });
  await pasted.getByRole('button', { name: 'Host a table' }).click();
  await pasted.evaluate(() =>
    addEventListener('paste', (event) => (document.title = event.clipboardData.getData('text'))),
  );
  await pasted.getByLabel('Table name').press('ControlOrMeta+v');
  expect(await pasted.title()).toBe(link);

  const friend = await player('friend');
  const table = await friend.sit(tableIdOf(tab), { invite: new URL(link).hash.slice(1) });
  expect(table.view.options).toEqual({
    game: 'highlow',
    name: 'Friday',
    minBet: 20,
    maxBet: 50,
    dealerBet: 25,
    seats: 3,
    turnSeconds: 120,
    decks: 2,
    carryOver: true,
    dealer: 'house',
    waitForHost: true,
    private: true,
    chat: false,
    spectators: false,
    hints: false,
  });
  expect(await friend.request('GET /api/tables', {})).toEqual({ tables: [], total: 0 });
});

test('hold’em comes first: friends get free chips at their host’s blinds, and Play brings company', async () => {
  const tab = await openTab(await chromium.newProfile({ viewport: { width: 320, height: 568 } }), room.url);
  const first = tab.getByRole('button', { name: /^Play / }).first();
  expect(await first.textContent()).toMatch(/hold’em/i);
  await tab.getByRole('button', { name: 'Host a table' }).click();
  await tab.getByLabel('Small blind').fill('2.5');
  await tab.getByRole('button', { name: 'Open the table' }).click();
  expect(await tab.getByRole('alert').textContent()).toMatch('“Small blind” must be a whole number.');
  await tab.getByLabel('Small blind').fill('5');
  expect(await tab.getByLabel('Maximum buy-in').inputValue()).toBe('1000');
  await expectAccessible(tab);
  await tab.getByRole('button', { name: 'Open the table' }).click();
  await tab.getByRole('button', { name: 'Play as a guest' }).click();
  await tab.getByLabel('Link', { exact: true }).waitFor();
  await tab.keyboard.press('Escape');

  await tab.getByRole('link', { name: 'Lobby', exact: true }).click();
  await rowsOf(tab, 'Your tables').getByText('Blinds 5/10, free chips').waitFor();
  await expectAccessible(tab);
  await first.click();
  await tab.waitForURL('**/t/*');
  const { view } = await (await room.connect()).watch(tableIdOf(tab));
  expect(view.options).toMatchObject({ game: 'holdem', name: expect.stringMatching(/’s table 2$/) });
  expect(view.seats.filter((seat) => seat?.bot)).toHaveLength(3);
});

test('tables and leaders change live, names stay text, and Join takes a seat', async () => {
  const [login, name] = ['<b>bold</b>', '<img src=x onerror=alert(1)> & "WWWWWWWW'];
  const host = await player(login, 50);
  const joiner = await player('joiner', 70);
  // Only those who have played are on a board, so each draws a hand.
  for (const client of [host, joiner]) {
    const own = await client.createTable({ game: 'pontoon', private: true });
    await own.sit();
    room.stackDeck('KS TD 8S 8D');
    await own.playHand(({ choices }) =>
      choices[0].move === 'stake' ? { move: 'stake', amount: 1 } : { move: 'stand' },
    );
  }
  const tab = await openTab(await chromium.newProfile({ viewport: SMALL_PHONE }), room.url, joiner);
  const leaders = async () => (await rowsOf(tab, 'Leaders').locator('bdi').allTextContents()).slice(0, 2);
  await eventually(async () => expect(await leaders()).toEqual(['joiner', login]));

  await room.grant(login, 1_000_000);
  await eventually(async () => expect(await leaders()).toEqual([login, 'joiner']));
  const table = await host.createTable({ game: 'pontoon', name, seats: 3 });
  await table.sit();
  await table.addBot();
  const row = rowsOf(tab, 'Open tables');
  await row.getByText('1 of 3 seats free').waitFor();
  expect(await row.textContent()).toContain(name);
  expect(await row.textContent()).toMatch(/<b>bold<\/b>, .+ \(bot\)/);
  expect(await tab.locator('main img, main b').count()).toBe(0);
  await expectAccessible(tab);

  await row.getByRole('button', { name: 'Join' }).click();
  await tab
    .getByRole('dialog')
    .getByRole('button', { name: /deal me in/i })
    .click();
  await table.until(({ seats }) => seats.some((seat) => seat?.name === 'joiner'));
});

test('with 1,000 tables the lobby holds one page, and pages and filters the rest', async () => {
  const host = await player('host');
  for (let batch = 0; batch < 100; batch++) {
    await Promise.all(
      Array.from({ length: 10 }, async (_, index) => {
        const table = await host.createTable({
          game: batch < 3 ? 'pontoon' : 'highlow',
          name: `Table ${batch}-${index}`,
        });
        table.close();
      }),
    );
  }
  const tab = await openTab(await chromium.newProfile(), room.url);
  const list = region(tab, 'Open tables');
  const names = () => list.locator('bdi').allTextContents();
  await list.getByText('1–24 of 1,000').waitFor();
  const firstPage = await names();
  expect(firstPage).toHaveLength(24);

  await list.getByRole('button', { name: 'Next' }).click();
  await list.getByText('25–48 of 1,000').waitFor();
  expect(new Set([...firstPage, ...(await names())]).size).toBe(48);
  await list.getByRole('button', { name: 'Previous' }).click();
  await list.getByText('1–24 of 1,000').waitFor();
  expect(await names()).toEqual(firstPage);

  await list.getByRole('radio', { name: 'Pontoon' }).check();
  await list.getByText('1–24 of 30').waitFor();
  await list.getByRole('button', { name: 'Next' }).click();
  await list.getByText('25–30 of 30').waitFor();
  expect(await names()).toEqual(Array(6).fill(expect.stringMatching(/^Table [012]-/)));
  await (await player('late')).createTable({ game: 'pontoon' });
  await list.getByText('25–31 of 31').waitFor();
  await tab.getByRole('link', { name: 'Rules', exact: true }).first().click();
  await tab.goBack();
  await list.getByText('25–31 of 31').waitFor();
  await expectAccessible(tab);
}, 120_000);

test('a banner says when the server is gone, covers nothing, and the lobby catches up', async () => {
  const host = await player('host');
  const tab = await openTab(await chromium.newProfile({ viewport: PHONE }), room.url, host);
  await untilChips(tab, 100);
  const play = tab.getByRole('button', { name: 'Play Pontoon' });
  const banner = tab.getByText('You are offline.');

  await room.restart(async () => {
    await banner.waitFor();
    const [line, page] = [await banner.boundingBox(), await tab.getByRole('main').boundingBox()];
    expect(line.y + line.height).toBeLessThanOrEqual(page.y);
    await play.click();
    await tab.getByText('The room can’t be reached.').waitFor();
    await expectAccessible(tab);
  });
  await (await player('late')).createTable({ game: 'pontoon', name: 'After the break' });
  await banner.waitFor({ state: 'detached' });
  await region(tab, 'Open tables').getByText('After the break').waitFor();
});

test('tables keep their order under the mouse, and take the server’s once it leaves', async () => {
  const [first, second] = [await player('first'), await player('second')];
  await (await first.createTable({ game: 'pontoon', name: 'Quiet' })).sit();
  const busy = await second.createTable({ game: 'pontoon', name: 'Busy' });
  const tab = await openTab(await chromium.newProfile(), room.url);
  const rows = rowsOf(tab, 'Open tables');
  const names = () => rows.locator('bdi').allTextContents();
  await rows.getByRole('button', { name: 'Join Quiet' }).hover();

  await busy.sit();
  await first.sit(busy.id);
  await rows.getByText('second, first').waitFor();
  expect(await names()).toEqual(['Quiet', 'Busy']);
  await tab.mouse.move(0, 0);
  await eventually(async () => expect(await names()).toEqual(['Busy', 'Quiet']));
});

test('while Redis is frozen the banner says that play waits, and it goes when Redis is back', async () => {
  const tab = await openTab(await chromium.newProfile(), room.url);
  await tab.getByText('No tables are open.').waitFor();
  const banner = tab.getByText('The room can’t save just now.');
  await room.redis.kill('SIGSTOP');
  await banner.waitFor().finally(() => room.redis.kill('SIGCONT'));
  await banner.waitFor({ state: 'detached' });
});
