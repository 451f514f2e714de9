// What the page fetches beside what. Each test holds some files back, and sees how far the page gets without them.
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { useChromium } from './support.js';

const chromium = useChromium();
let room, table;

beforeAll(async () => {
  room = await startRoom({ page: true });
  await room.addPlayer('ann');
  table = await (await room.connect('ann')).createTable({ game: 'pontoon' });
});
afterAll(() => room.stop());

/** Opens a page while the files that match are held back. `asked` has the names of those requested, without their hashes. */
async function openWithout(files, path, options = {}) {
  const tab = await (await chromium.newProfile(options)).newPage();
  const asked = [];
  tab.on('request', (sent) => asked.push(sent.url().replace(/^.*\/|-[\w-]{8}(?=\.)/g, '')));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await tab.route(files, (route) => released.then(() => route.continue()));
  await tab.goto(room.url + path, { waitUntil: 'commit' });
  return { tab, asked, release };
}

test('a catalogue is asked for before the page’s code has arrived', async () => {
  const { tab, asked, release } = await openWithout(/first-.*\.js$/, '/', { locale: 'es' });
  await eventually(() => expect(asked).toContain('es.js'));
  release();
  await tab.locator('html[lang=es] h1').waitFor();
});

test('all of a table’s code is asked for at once, and what it seldom needs only when it is drawn', async () => {
  const { tab, asked, release } = await openWithout(/\/(table|rules)-[\w-]{8}\.js$/, `/t/${table.id}`);
  await tab.getByRole('banner').waitFor();
  const scripts = () => [...new Set(asked.filter((name) => name.endsWith('.js')))];
  await eventually(() => expect(scripts()).toEqual(expect.arrayContaining(['table.js', 'table-code.js'])));
  const before = scripts();
  expect(before).not.toContain('share.js');
  release();
  await tab.locator('.felt').waitFor();
  await eventually(() => expect(asked).toEqual(expect.arrayContaining(['sheets.js', 'answers.js'])));
  const later = scripts().filter((name) => !before.includes(name));
  expect(later.sort()).toEqual(['answers.js', 'seeds.js', 'share.js', 'sheets.js', 'use-answer.js']);
});
