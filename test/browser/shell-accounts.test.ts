import { request } from '@baize/client';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import {
  accountButton,
  expectAccessible,
  logIn,
  openTab,
  PHONE,
  untilChips,
  untilLoggedIn,
  useChromium,
} from './support.js';

const chromium = useChromium();
let room;
beforeAll(async () => (room = await startRoom({ page: true })));
afterAll(() => room.stop());

const tokenOf = (tab) => tab.evaluate(() => sessionStorage['baize.1.token']);
const whoIs = (token) =>
  request({ url: room.url, token }, 'GET /api/me', {}).then(
    ({ login }) => login,
    ({ code }) => code,
  );
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const untilNobody = (tab) => button(tab.getByRole('banner'), 'Log in').waitFor();

async function chooseFromMenu(tab, name) {
  await accountButton(tab).click();
  await button(tab.getByRole('dialog'), name).click();
}

test('a wrong password is explained, and the keyboard alone gets in', async () => {
  await room.addPlayer('Ada', { chips: 1234 });
  const tab = await openTab(await chromium.newProfile({ viewport: PHONE }), room.url);
  await button(tab, 'Log in').press('Enter');
  await tab.getByRole('dialog', { name: 'Welcome back' }).waitFor();
  await tab.keyboard.type('ada');
  await tab.keyboard.press('Tab');
  await tab.keyboard.type('pw-Ad\n');
  expect(await tab.getByRole('alert').textContent()).toMatch('That login or password is wrong.');
  await expectAccessible(tab);

  await tab.keyboard.type('a\n');
  await untilLoggedIn(tab, 'Ada');
  await untilChips(tab, 1234);

  await accountButton(tab).press('Enter');
  await expectAccessible(tab);
  await tab.keyboard.press('Escape');
  await tab.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await accountButton(tab).evaluate((element) => element === document.activeElement)).toBe(true);
});

test('each tab has its own log-in, and keeps it through a reload', async () => {
  await room.addPlayer('one', { chips: 11 });
  await room.addPlayer('two', { chips: 22 });
  const profile = await chromium.newProfile();
  const first = await openTab(profile, room.url);
  await logIn(first, 'one', 'pw-one');
  const second = await openTab(profile, room.url);
  await logIn(second, 'two', 'pw-two');

  await first.reload();
  await untilLoggedIn(first, 'one');
  await room.grant('one', 5);
  await untilChips(first, 16);
  await untilChips(second, 22);

  // A session that no tab uses any more does not stay valid.
  const left = await tokenOf(second);
  await chooseFromMenu(second, 'Switch account in this tab');
  await second.getByLabel('Login', { exact: true }).fill('one');
  await second.getByLabel('Password').fill('pw-one');
  await button(second.getByRole('dialog'), 'Log in').click();
  await untilChips(second, 16);
  await eventually(async () => expect(await whoIs(left)).toBe('session_expired'));
});

test('a new tab can stay logged in, and logging out of one tab logs out the others', async () => {
  await room.addPlayer('stayer');
  const profile = await chromium.newProfile();
  const first = await openTab(profile, room.url);
  await logIn(first, 'stayer', 'pw-stayer', { stay: true });
  const token = await tokenOf(first);
  const second = await openTab(profile, room.url);
  await untilLoggedIn(second, 'stayer');

  await chooseFromMenu(second, 'Log out');
  await untilNobody(first);
  await second.reload();
  await untilNobody(second);
  await eventually(async () => expect(await whoIs(token)).toBe('session_expired'));
  expect(await first.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(token);
});

test('a player registers, edits details, changes the password and logs out everywhere', async () => {
  const profile = await chromium.newProfile();
  const tab = await openTab(profile, `${room.url}/account`);
  await button(tab.getByRole('main'), 'Log in').click();
  await tab.getByRole('radio', { name: 'Register' }).check();
  await tab.getByLabel('Login', { exact: true }).fill('Zoë');
  await tab.getByLabel('Password').fill('first secret');
  await button(tab, 'Create account').click();
  await untilChips(tab, 100);

  await tab.getByLabel('Name').fill('Zoë Test');
  await tab.getByLabel('E-mail').fill('not an address');
  await tab.getByLabel('Birthdate').fill('1990-04-05');
  await button(tab, 'Save details').click();
  expect(await tab.getByRole('alert').textContent()).toMatch('must be an e-mail address');
  await expectAccessible(tab);
  await tab.getByLabel('E-mail').fill('zoe@example.org');
  await button(tab, 'Save details').click();
  await tab.getByText('Your details are saved.').waitFor();

  await tab.getByLabel('Current password').fill('first secret');
  await tab.getByLabel('New password').fill('second secret');
  await button(tab, 'Change password').click();
  await tab.getByText('Your password is changed.').waitFor();
  const elsewhere = await room.connect('Zoë', { password: 'second secret' });
  expect(elsewhere.state.account).toMatchObject({
    name: 'Zoë Test',
    email: 'zoe@example.org',
    birthdate: '1990-04-05',
  });

  const other = await openTab(profile, room.url, elsewhere);
  await untilLoggedIn(other, 'Zoë');
  await other.getByRole('button', { name: 'Host a table' }).click();
  await button(tab, 'Log out everywhere').click();
  await other
    .getByRole('alert')
    .getByText(/log in again|logged out|session/i)
    .waitFor();
  expect(await other.getByRole('dialog').count()).toBe(0);
  await untilNobody(tab);
  await untilNobody(other);
  expect(await whoIs(elsewhere.token)).toBe('session_expired');
});

test('a guest is warned before logging out, and can keep the account and its chips', async () => {
  const tab = await openTab(await chromium.newProfile({ viewport: PHONE }), room.url);
  await button(tab, 'Log in').click();
  await tab.getByRole('radio', { name: 'Guest' }).check();
  await tab.getByLabel('Your name').fill('Mary Ann');
  await button(tab, 'Play as a guest').click();
  await untilLoggedIn(tab, 'Mary Ann');
  await room.grant(await whoIs(await tokenOf(tab)), 42);

  await chooseFromMenu(tab, 'Log out');
  await expectAccessible(tab);
  await tab.getByRole('link', { name: 'Keep the account' }).click();
  await tab.getByLabel('Login', { exact: true }).fill('Mary');
  await tab.getByLabel('Password').fill('kept for good');
  await expectAccessible(tab);
  await button(tab, 'Keep the account').click();
  await untilLoggedIn(tab, 'Mary');

  const again = await room.connect('Mary', { password: 'kept for good' });
  expect(again.state.account).toMatchObject({ guest: false, chips: 142 });
});

test('a broke player refills, and is told when the next refill opens', async () => {
  const player = await room.addPlayer('broke', { chips: 1 });
  const tab = await openTab(await chromium.newProfile(), room.url, player);
  await untilChips(tab, 1);
  expect(await button(tab, 'Refill to 100 chips').count()).toBe(0);

  await room.grant('broke', -1);
  await button(tab, 'Refill to 100 chips').click();
  await untilChips(tab, 100);
  await room.grant('broke', -100);
  expect(await button(tab, /^Refill in [45]:\d\d$/).isDisabled()).toBe(true);
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with motion set to %s, a balance passing through other numbers is %s', async (reducedMotion, counts) => {
  const player = await room.addPlayer(reducedMotion);
  const tab = await openTab(await chromium.newProfile({ reducedMotion }), `${room.url}/account`, player);
  await untilChips(tab, 100);
  await tab.clock.install({ time: 0 });
  await tab.clock.pauseAt(1000);
  await room.grant(player.login, 800);
  const shown = accountButton(tab).locator('[data-chips="900"]');
  await shown.waitFor();
  await eventually(async () => {
    await tab.clock.runFor(20);
    expect(await shown.textContent()).not.toBe('100 chips');
  });
  expect((await shown.textContent()) !== '900 chips').toBe(counts);
  await tab.clock.runFor(1000);
  await untilChips(tab, 900);
});

test('a dead token leaves a spectator, and so does a browser that refuses storage', async () => {
  await room.addPlayer('careful');
  const profile = await chromium.newProfile();
  const stale = await openTab(profile, room.url, { token: 'no-such-session' });
  await untilNobody(stale);
  expect(await tokenOf(stale)).toBe('');

  await profile.addInitScript(() => {
    const get = () => {
      throw new DOMException('Storage is off', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  const tab = await openTab(profile, room.url);
  await logIn(tab, 'careful', 'pw-careful', { stay: true });
  await untilChips(tab, 100);
});

test('a closed room shows a visitor only the log-in, and invitations made on loopback name its public address', async () => {
  const settings = { guests: false, registration: false, publicUrl: 'http://cards.example:8080' };
  const closed = await startRoom({ page: true, settings });
  try {
    const tab = await openTab(await chromium.newProfile(), closed.url);
    await tab.getByRole('heading', { name: 'A private room' }).waitFor();
    await expectAccessible(tab);
    await tab.goto(`${closed.url}/leaders`);
    await tab.getByRole('heading', { name: 'A private room' }).waitFor();
    await tab.getByRole('link', { name: 'Lobby' }).click();
    await button(tab.getByRole('main'), 'Log in').click();
    await tab.getByRole('dialog', { name: 'Welcome back' }).waitFor();
    expect(await tab.getByRole('dialog').getByRole('radio').count()).toBe(0);
    await tab.keyboard.press('Escape');

    await closed.addPlayer('host');
    await logIn(tab, 'host', 'pw-host');
    await tab.getByRole('button', { name: 'Host a table' }).click();
    await button(tab, 'Open the table').click();
    const link = await tab.getByLabel('Link', { exact: true }).inputValue();
    expect(link).toBe(tab.url().replace(closed.url, settings.publicUrl));
    await tab.close();
  } finally {
    await closed.stop();
  }
});
