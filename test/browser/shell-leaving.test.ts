// What a tab keeps of the person who has left it, and what it tells them of what others did.
import { request } from '@baize/client';
import { connectStaff } from '../staff/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { accountButton, expectAccessible, logIn, openTab, untilLoggedIn, useChromium } from './support.js';

const SMALLEST = { width: 320, height: 568 };
const MINUTE_MS = 60_000;

const chromium = useChromium();
let room, teacher;
beforeAll(async () => {
  room = await startRoom({ page: true });
  teacher = await connectStaff(room);
});
afterAll(() => room.stop());

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
const tokenOf = (tab) => tab.evaluate(() => sessionStorage['baize.1.token']);
const untilNobody = (tab) => button(tab.getByRole('banner'), 'Log in').waitFor();
const notice = (tab) => tab.getByRole('complementary', { name: 'Notices' }).getByRole('alert');
const pathOf = (tab) => tab.url().replace(room.url, '');
const untilEnded = (token) =>
  eventually(() =>
    expect(request({ url: room.url, token }, 'GET /api/me', {})).rejects.toMatchObject({
      code: 'session_expired',
    }),
  );

async function chooseFromMenu(tab, name) {
  await accountButton(tab).click();
  await button(tab.getByRole('dialog'), name).click();
}

test.each(['Log out', 'Switch account in this tab'])(
  'after “%s” the next pupil finds no page, invitation, draft or history of the last',
  async (way) => {
    const [last, next] = [
      await room.addPlayer(`last${way.length}`),
      await room.addPlayer(`next${way.length}`),
    ];
    const table = await (await room.connect(last.login)).createTable({ game: 'pontoon', private: true });
    await table.sit();
    const { invite } = table.state;
    const tab = await openTab(await chromium.newProfile(), `${room.url}/t/${table.id}#${invite}`, last);
    const chat = tab.getByRole('textbox', { name: /chat|message|say/i });
    await chat.fill('an unsent secret');
    await tab.getByRole('link', { name: 'Leaders' }).click();
    await tab.getByRole('link', { name: 'Lobby' }).click();
    await tab.getByRole('link', { name: /^Return to/ }).click();
    await chat.waitFor();

    await chooseFromMenu(tab, way);
    await untilNobody(tab);
    await tab.keyboard.press('Escape');
    expect(pathOf(tab)).toBe('/');
    const stored = () => tab.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));
    for (const trace of [table.id, invite, 'unsent']) expect(await stored()).not.toContain(trace);

    await tab.reload();
    await logIn(tab, next.login, next.password);
    for (let entry = 0; entry < 3; entry++) {
      await tab.goBack();
      await tab.getByRole('heading', { name: 'Pull up a chair.' }).waitFor();
      expect(pathOf(tab)).toBe('/');
    }
    await tab.goto(`${room.url}/t/${table.id}#${invite}`);
    await untilLoggedIn(tab, next.login);
    expect(await chat.inputValue()).toBe('');
  },
);

test('a member’s tab lapses when it is left alone or brought back late, unless it was to stay logged in', async () => {
  const { login, password } = await room.addPlayer('absent');
  const [open, closed, staying] = await Promise.all(
    [false, false, true].map(async (stay) => {
      const tab = await openTab(await chromium.newProfile(), `${room.url}/account`);
      await logIn(tab, login, password, { stay });
      return tab;
    }),
  );
  const ended = [await tokenOf(open), await tokenOf(closed)];
  const pressAfter = async (tab, minutes) => {
    await tab.clock.setFixedTime(Date.now() + minutes * MINUTE_MS);
    await tab.keyboard.press('Shift');
  };
  await pressAfter(open, 50);
  await pressAfter(open, 100);
  expect(await tokenOf(open)).toBe(ended[0]);
  await pressAfter(open, 161);
  await closed.goto('about:blank');
  await closed.clock.setFixedTime(Date.now() + 16 * MINUTE_MS);
  await closed.goBack();
  for (const tab of [open, closed]) {
    await notice(tab).getByText('left alone').waitFor();
    await untilNobody(tab);
    expect(pathOf(tab)).toBe('/');
  }
  for (const token of ended) await untilEnded(token);

  await pressAfter(staying, 20 * 60);
  await staying.reload();
  await untilLoggedIn(staying, login);
});

test('a guest who pressed Play gives a name later, and chooses whether the browser remembers them', async () => {
  const profile = await chromium.newProfile({ viewport: SMALLEST });
  const tab = await openTab(profile, room.url);
  await button(tab, 'Play Pontoon').click();
  await tab.getByRole('dialog').getByRole('button', { name: 'Deal me in' }).click();
  await chooseFromMenu(tab, 'Choose a name');
  await tab.getByLabel('Your name').fill('Wolfeschlegelsteinhausen');
  await button(tab, 'Use this name').click();
  await untilLoggedIn(tab, 'Wolfeschlegelsteinhausen');
  const token = await tokenOf(tab);

  await chooseFromMenu(tab, 'Log out');
  await expectAccessible(tab);
  await button(tab, 'Leave, but remember me').click();
  await untilNobody(tab);
  const later = await openTab(profile, room.url);
  await button(later, /^Carry on as Wolfe/).waitFor();
  await expectAccessible(later);
  await button(later, /^Forget Wolfe/).click();
  await button(later, 'Forget this guest').click();
  await untilEnded(token);
  expect(JSON.stringify(await profile.storageState())).not.toContain('Wolfe');
});

test('what staff do is told until it is read, and a reset or a removal is called what it is', async () => {
  const pupil = await room.addPlayer('told');
  const ids = [pupil.id];
  const tab = await openTab(await chromium.newProfile({ viewport: SMALLEST }), room.url, pupil);
  await teacher.request('POST /api/staff/people/grant', { ids, amount: -30 });
  await teacher.request('POST /api/staff/people/mute', { ids, muted: true });
  await button(tab, 'Next (1)').waitFor();
  await tab.reload();
  expect(await notice(tab).textContent()).toMatch('taken 30 chips');
  await expectAccessible(tab);
  await button(tab, 'Next (1)').dblclick();
  expect(await notice(tab).textContent()).toMatch('muted you');
  const client = await room.connect('told');
  await eventually(() => expect(client.state.account.notices.map(({ kind }) => kind)).toEqual(['muted']));

  await teacher.request('POST /api/staff/people/password', { ids, password: 'a new password' });
  await untilNobody(tab);
  await tab.reload();
  expect(await notice(tab).textContent()).toMatch(/reset your password|password .* reset/);
  await logIn(tab, 'told', 'a new password');
  await teacher.request('POST /api/staff/people/remove', { ids });
  await notice(tab)
    .getByText(/removed/)
    .waitFor();
});

test('no refill is offered while one’s last chips are in a hand', async () => {
  const player = await room.addPlayer('allin', { chips: 5 });
  const table = await (await room.connect('allin')).createTable({ game: 'pontoon', turnSeconds: 300 });
  await table.sit();
  room.stackDeck('KS TD 7S 8D');
  await table.ready();
  await table.until(({ hand }) => hand?.turn);
  await table.move({ move: 'stake', amount: 5 });
  const tab = await (await chromium.newProfile()).newPage();
  const asked = tab.waitForResponse('**/api/me/refill');
  await tab.goto(room.url);
  await logIn(tab, player.login, player.password);
  await asked;
  expect(await button(tab, /^Refill/).count()).toBe(0);
  await table.move({ move: 'stand' });
  await button(tab, 'Refill to 100 chips').waitFor();
});

test('a tab from before an upgrade loads the new page once, and says so if a screen is simply missing', async () => {
  const tab = await openTab(await chromium.newProfile(), room.url);
  await tab.route('**/assets/staff-page-*.js', (route) => route.fulfill({ status: 404 }));
  await tab.route(`${room.url}/`, (route) => route.fulfill({ body: 'a newer page' }), { times: 1 });
  let loads = 0;
  tab.on('load', () => loads++);
  await tab.evaluate(() => history.pushState(null, '', '/staff'));
  await tab.getByText('This page could not be fetched.').waitFor();
  expect(loads).toBe(1);
  expect(chromium.problems.splice(0).join()).toMatch('404');
});

test('a guest under whom the room closes is told so, and can carry on once it opens', async () => {
  const teacher = await connectStaff(room, 'closer');
  const setOpen = (isOpen) =>
    teacher.request('PATCH /api/staff/switches', { guests: isOpen, registration: isOpen });
  const profile = await chromium.newProfile({ viewport: SMALLEST });
  const tab = await openTab(profile, room.url);
  await button(tab, 'Play Pontoon').click();
  await tab.getByRole('dialog').getByRole('button', { name: 'Deal me in' }).click();
  await setOpen(false);
  try {
    await tab.getByText('Your guest account is kept').waitFor();
  } finally {
    await setOpen(true);
  }
  const later = await openTab(profile, room.url);
  await button(later, /^Carry on as Guest/).click();
  await accountButton(later).waitFor();
});
