// The page in other languages. The words that it expects are read from the catalogues.
import { readFile } from 'node:fs/promises';
import { parseCatalogue } from '../../packages/web/tooling/catalogues.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { layoutFaults, photograph } from './screens.js';
import { expectAccessible, openTab, useChromium } from './support.js';

const chromium = useChromium();
let room;
beforeAll(async () => void (room = await startRoom({ page: true, limits: { nextHandPauseMs: 120_000 } })));
afterAll(() => room.stop());

async function wordsIn(language) {
  const file = new URL(`../../packages/web/locales/${language}.po`, import.meta.url);
  const entries = Object.values(await parseCatalogue(await readFile(file, 'utf8'), file.pathname));
  return (english) => entries.find(({ message, context }) => (context ?? message) === english).translation;
}

const languageOf = (tab) =>
  tab.evaluate(() => `${document.documentElement.lang} ${getComputedStyle(document.body).direction}`);
const rulesLink = (tab, name) => tab.getByRole('banner').getByRole('link', { name, exact: true });

test("the page follows the browser's language, and so do the room's notices", async () => {
  const german = await wordsIn('de');
  const ann = await room.addPlayer('ann');
  const tab = await openTab(await chromium.newProfile({ locale: 'de-AT' }), room.url, ann);
  await rulesLink(tab, german('Rules')).waitFor();
  expect(await languageOf(tab)).toBe('de ltr');
  await room.grant('ann', 1200);
  const [opening] = german('notice:chipsGiven').split('{');
  await tab
    .getByText(new RegExp(`${opening}.*1\\.200`))
    .first()
    .waitFor();
});

test('English fetches no catalogue, and a language that is chosen stays chosen', async () => {
  const arabic = await wordsIn('ar');
  const profile = await chromium.newProfile({ viewport: { width: 320, height: 568 } });
  const catalogues = new Set();
  profile.on('request', (sent) =>
    catalogues.add(/\/assets\/(ar|de|es|fr|pt-BR|zh-Hans)-/.exec(sent.url())?.[1]),
  );
  const tab = await openTab(profile, room.url);
  await tab.getByRole('button', { name: 'Language' }).click();
  await tab.getByText('model-translated').waitFor();
  await expectAccessible(tab);
  expect([...catalogues].filter(Boolean)).toEqual([]);

  await tab.getByRole('combobox').selectOption({ label: 'العربية' });
  for (const each of [
    tab,
    await rulesLink(tab, arabic('Rules'))
      .waitFor()
      .then(() => openTab(profile, room.url)),
  ]) {
    await rulesLink(each, arabic('Rules')).waitFor();
    expect(await languageOf(each)).toBe('ar rtl');
  }
  await expectAccessible(tab);
  expect([...catalogues].filter(Boolean)).toEqual(['ar']);
});

test.each(['es', 'de', 'fr', 'pt-BR', 'zh-Hans', 'ar'])(
  'in %s, a visitor’s top bar, empty seats, a result and a raise fit small phones',
  async (locale) => {
    const host = await room.connect((await room.addPlayer(`host-${locale}`)).login);
    const profile = await chromium.newProfile({ locale });
    const tabs = { lobby: await openTab(profile, room.url) };
    const words = await wordsIn(locale);
    await rulesLink(tabs.lobby, words('Rules')).waitFor();
    for (const game of ['highlow', 'holdem']) {
      const table = await host.createTable({ game });
      await table.sit();
      tabs[game] = await openTab(profile, `${room.url}/t/${table.id}`, host);
      await tabs[game].locator('.seat--empty button').first().waitFor();
    }
    const [player, ...others] = await Promise.all(
      [1, 2, 3, 4, 5].map(async (number) =>
        room.connect((await room.addPlayer(`p${number}-${locale}`)).login),
      ),
    );
    const seatAll = async (options, people) => {
      const { id } = await player.createTable({ turnSeconds: 300, ...options });
      const seats = [];
      for (const each of people) seats.push(await each.sit(id));
      return seats;
    };
    const pontoon = await seatAll({ game: 'pontoon' }, [player, ...others]);
    room.stackDeck('TH 9H 8H 7H 6H TC  TS 9S 8S 7S 6S 7C');
    const stand = ({ choices: [{ max }] }) => (max ? { move: 'stake', amount: 10 } : { move: 'stand' });
    await Promise.all(pontoon.map((table) => table.playHand(stand)));
    await Promise.all(pontoon.slice(1).map((table) => table.ready()));
    tabs.result = await openTab(profile, `${room.url}/t/${pontoon[0].id}`, player);
    // A stacked deck fails the page's check of the deal.
    await tabs.result.getByRole('button', { name: words('Dismiss the warning') }).click();

    const poker = await seatAll({ game: 'holdem', freeChips: true }, [player, others[0]]);
    room.stackDeck('7D 7C 3D 3C');
    await Promise.all(poker.map((table) => table.ready()));
    await Promise.all(poker.map((table) => table.until(({ hand }) => hand)));
    const asked = poker[0].choices.length > 0 ? player : others[0];
    tabs.raise = await openTab(profile, `${room.url}/t/${poker[0].id}`, asked);
    await tabs.raise.locator('.amount-picker').waitFor();

    for (const [name, tab] of Object.entries(tabs))
      for (const [width, height] of [
        [320, 568],
        [360, 640],
      ]) {
        await tab.setViewportSize({ width, height });
        await photograph(tab, `${locale}-${name}-${width}`);
        await eventually(async () => expect(await layoutFaults(tab)).toEqual([]), 5000);
      }
  },
);

test.each(['es', 'fr'])(
  'in %s, long buttons wrap and make no screen wider than a small phone',
  async (locale) => {
    const profile = await chromium.newProfile({ locale, viewport: { width: 320, height: 568 } });
    const tab = await openTab(profile, `${room.url}/bots`, await room.addPlayer(`reader-${locale}`));
    const excessOf = (locator) => locator.evaluate((part) => part.scrollWidth - part.clientWidth);
    await tab.getByRole('radio', { name: 'Python' }).waitFor();
    expect(await excessOf(tab.locator('html'))).toBe(0);
    await tab.locator('.account-button').click();
    expect(await excessOf(tab.locator('dialog[open] .dialog__body'))).toBe(0);
  },
);
