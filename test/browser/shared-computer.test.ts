// One browser that several people use in turn.
import { request } from '@baize/client';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import {
  accountButton,
  expectAccessible,
  logIn,
  openTab,
  PHONE,
  untilLoggedIn,
  useChromium,
} from './support.js';

const chromium = useChromium();
let room;
beforeAll(async () => (room = await startRoom({ page: true })));
afterAll(() => room.stop());

const tokenOf = (tab) => tab.evaluate(() => sessionStorage['baize.1.token']);
const api = (token, route, input = {}) => request({ url: room.url, token }, route, input);
const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
const untilNobody = (tab) => button(tab.getByRole('banner'), 'Log in').waitFor();
const question = (tab) => tab.getByRole('dialog', { name: 'Is this you?' });
const offered = (tab) => question(tab).getByRole('listitem').locator('bdi').allTextContents();

async function enterAsGuest(tab, name) {
  await button(tab.getByRole('banner'), 'Log in').click();
  await tab.getByRole('radio', { name: 'Guest' }).check();
  await tab.getByLabel('Your name').fill(name);
  await button(tab, 'Play as a guest').click();
  await untilLoggedIn(tab, name);
  return tokenOf(tab);
}

async function keep(tab, login, { stay }) {
  await tab.getByLabel('Login', { exact: true }).fill(login);
  await tab.getByLabel('Password').fill('kept for good');
  await tab.getByRole('switch', { name: 'Stay logged in' }).setChecked(stay);
  await button(tab, 'Keep the account').click();
  await untilLoggedIn(tab, login);
}

test('the next person is asked before carrying on, and each guest can come back after closing their tab', async () => {
  const profile = await chromium.newProfile({ viewport: PHONE });
  const first = await openTab(profile, room.url);
  const token = await enterAsGuest(first, "Mary O'Brien");
  await first.reload();
  await untilLoggedIn(first, "Mary O'Brien");
  await first.close();

  const second = await openTab(profile, room.url);
  await button(question(second), 'No, I’m someone else').click();
  await enterAsGuest(second, 'Wolfeschlegelsteinhausen');
  await second.close();

  const third = await openTab(profile, room.url);
  await question(third).waitFor();
  expect(await offered(third)).toEqual(['Wolfeschlegelsteinhausen', "Mary O'Brien"]);
  await expectAccessible(third);
  // A hasty Enter must not make anyone the last guest.
  await third.keyboard.press('Enter');
  await third.keyboard.press('Escape');
  await question(third).waitFor({ state: 'detached' });
  expect(await tokenOf(third)).toBeUndefined();

  await button(third.getByRole('banner'), 'Log in').click();
  await button(third, 'I’ve played here as a guest before').click();
  await button(third, /Carry on as Mary/).click();
  await untilLoggedIn(third, "Mary O'Brien");
  expect(await tokenOf(third)).toBe(token);
  await third.goto(`${room.url}/players/${(await api(token, 'GET /api/me')).login}`);
  await third.getByRole('heading', { name: "Mary O'Brien" }).waitFor();
});

test("a guest's tab that is brought back much later asks, as does a browser that remembered its guest unasked", async () => {
  const tab = await openTab(await chromium.newProfile(), room.url);
  await enterAsGuest(tab, 'Late');
  await tab.goto('about:blank');
  await tab.clock.setFixedTime(Date.now() + 16 * 60_000);
  await tab.goBack();
  await question(tab).waitFor();
  await tab.keyboard.press('Escape');
  await untilNobody(tab);

  const { token } = await api(null, 'POST /api/guests', { name: 'Earlier' });
  await tab.evaluate((value) => (localStorage['baize.1.remembered'] = value), token);
  const next = await openTab(tab.context(), room.url);
  await button(question(next), /Carry on as Earlier/).waitFor();
  expect(await tokenOf(next)).toBe('');
});

test('a kept account opens in new tabs only if its owner chose to stay logged in', async () => {
  const profile = await chromium.newProfile();
  for (const [login, stay] of [
    ['leaves', false],
    ['stays', true],
  ]) {
    const tab = await openTab(profile, `${room.url}/account`);
    await enterAsGuest(tab, 'Sam');
    await keep(tab, login, { stay });
    await tab.close();
  }
  await untilLoggedIn(await openTab(profile, room.url), 'stays');
  const stored = JSON.stringify(await profile.storageState());
  const idOf = async (login) => (await api(null, 'GET /api/players/:login', { login })).id;
  expect([stored.includes(await idOf('leaves')), stored.includes(await idOf('stays'))]).toEqual([
    false,
    true,
  ]);
});

test('a guest who has since set a password is not let in without it', async () => {
  const profile = await chromium.newProfile();
  const first = await openTab(profile, room.url);
  const token = await enterAsGuest(first, 'Kim');
  await first.close();
  await api(token, 'POST /api/me/keep', { login: 'Kim_K', password: 'kept for good' });

  const next = await openTab(profile, room.url);
  await button(next, /Carry on as Kim/).click();
  await next.getByText('has a password now').waitFor();
  await next.getByRole('dialog', { name: 'Welcome back' }).waitFor();
  expect(await tokenOf(next)).toBeUndefined();
});

test("logging out covers that account's other tabs, open or brought back later, and nobody else's", async () => {
  const [ada, bob] = [await room.addPlayer('ada'), await room.addPlayer('bob')];
  const profile = await chromium.newProfile();
  const [here, open, away, bobs] = await Promise.all([1, 2, 3, 4].map(() => openTab(profile, room.url)));
  for (const tab of [here, open, away]) await logIn(tab, ada.login, ada.password);
  await logIn(bobs, bob.login, bob.password);
  const tokens = await Promise.all([here, open, away].map(tokenOf));
  const phone = await room.connect('ada');
  await away.goto('about:blank');

  await accountButton(here).click();
  await button(here, 'Log out').click();
  await open.getByText('You have logged out in another tab.').waitFor();
  await away.goBack();
  await Promise.all([here, open, away].map(untilNobody));
  for (const token of tokens)
    await eventually(() =>
      expect(api(token, 'GET /api/me')).rejects.toMatchObject({ code: 'session_expired' }),
    );
  expect((await api(await tokenOf(bobs), 'GET /api/me')).login).toBe('bob');
  expect((await phone.request('GET /api/me', {})).login).toBe('ada');

  await logIn(open, ada.login, ada.password);
  await open.reload();
  await untilLoggedIn(open, 'ada');
});

test('an open account page follows a change made elsewhere, and saves only what was typed in it', async () => {
  const player = await room.addPlayer('mover');
  const elsewhere = await room.connect('mover');
  await elsewhere.request('PATCH /api/me', { name: 'Old Name', email: 'old@example.org' });
  const tab = await openTab(await chromium.newProfile(), `${room.url}/account`, player);
  await tab.getByLabel('Birthdate').fill('1990-04-05');
  await elsewhere.request('PATCH /api/me', { name: 'New Name', email: 'new@example.org' });
  await eventually(async () => expect(await tab.getByLabel('Name').inputValue()).toBe('New Name'));
  await button(tab, 'Save details').click();
  await tab.getByText('Your details are saved.').waitFor();
  expect(await elsewhere.request('GET /api/me', {})).toMatchObject({
    name: 'New Name',
    email: 'new@example.org',
    birthdate: '1990-04-05',
  });
});

test("a loop in one pupil's browser uses up the address's new guests and sockets, and a classmate still enters", async () => {
  const limits = { accountsPerAddressPerHour: 10, connectionsPerAddress: 3 };
  const school = await startRoom({ page: true, limits });
  try {
    const pupil = await openTab(await chromium.newProfile(), school.url);
    const statuses = await pupil.evaluate(() =>
      Promise.all(
        Array.from({ length: 30 }, async () => (await fetch('/api/guests', { method: 'POST' })).status),
      ),
    );
    expect(statuses.filter((status) => status === 200)).toHaveLength(13);
    await Promise.all([school.connect(), school.connect()]);

    const classmate = await openTab(await chromium.newProfile({ viewport: PHONE }), school.url);
    await classmate.getByText('too many connections from your address').waitFor();
    await enterAsGuest(classmate, 'Noor');
    await Promise.all([pupil.close(), classmate.close()]);
  } finally {
    await school.stop();
  }
});
