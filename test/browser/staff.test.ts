import { makeStaffLink } from '../../packages/server/src/operator/staff/staff-link.js';
import { startRoom } from '../support/room.js';
import { accountButton, expectAccessible, logIn, openTab, PHONE, useChromium } from './support.js';

const chromium = useChromium();
const TEACHER = { login: 'MsRook', password: 'a long password' };
let room;
beforeAll(async () => void (room = await startRoom({ page: true })));
afterAll(() => room.stop());

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const region = (tab, name) => tab.getByRole('region', { name, exact: true });
const go = (tab, name) => tab.getByRole('navigation', { name: 'Staff' }).getByRole('link', { name }).click();

/** Presses a button, and then the one that goes ahead in the dialog that it opens. */
async function confirm(tab, scope, name, action = name) {
  await button(scope, name).click();
  await button(tab.getByRole('dialog'), action).click();
}

test('a teacher on a phone takes up the link, deals with a rude pupil and shuts the doors', async () => {
  const teacher = await openTab(
    await chromium.newProfile({ viewport: PHONE }),
    room.url + (await makeStaffLink(room.store)),
  );
  await teacher.getByLabel('Login').fill(TEACHER.login);
  await teacher.getByLabel('Password').fill(TEACHER.password);
  await button(teacher, 'Make the account').click();
  await teacher.getByText('Every chip is accounted for').waitFor();

  const loaded = [];
  const pupils = await chromium.newProfile();
  pupils.on('request', (sent) => loaded.push(sent.url()));
  const rude = await openTab(pupils, room.url, await room.addPlayer('kevin'));
  const kevin = await room.connect('kevin');
  const table = await kevin.createTable({ game: 'pontoon', name: 'RUDE table' });
  await table.sit();
  await table.say('RUDE words');
  await table.say('More RUDE words');
  const ada = await openTab(pupils, `${room.url}/t/${table.id}`, await room.addPlayer('ada'));
  await ada.getByText('More RUDE words').waitFor();
  expect(loaded.filter((url) => url.includes('staff'))).toEqual([]);
  await region(teacher, 'Online')
    .getByText(/Playing at .?RUDE table/)
    .waitFor();
  await expectAccessible(teacher);

  await go(teacher, 'The room');
  await teacher.getByLabel('What to say').fill('Five more minutes');
  await button(teacher, 'Announce').click();
  for (const tab of [ada, rude]) await tab.getByText('Five more minutes').waitFor();
  await region(teacher, 'Chat').getByText('More RUDE words').waitFor();
  await confirm(teacher, region(teacher, 'Chat').getByRole('listitem').first(), 'Delete', 'Delete the line');
  await ada.getByText('More RUDE words').waitFor({ state: 'detached' });
  for (const name of ['Chat', 'Only staff open tables and contests'])
    await teacher.getByRole('switch', { name }).click();
  await ada.getByText('Staff have turned chat off.').waitFor();
  await rude.getByText('Staff are opening the tables').waitFor();
  expect(await rude.getByRole('button', { name: /^(Play|Host)/ }).count()).toBe(0);
  await expectAccessible(teacher);

  await region(teacher, 'Open tables').getByRole('link', { name: 'kevin' }).click();
  await region(teacher, 'Ledger').getByText('From the players file').waitFor();
  await expectAccessible(teacher);
  await confirm(teacher, teacher, 'Ban');
  await rude.getByText(/^You have been banned/).waitFor();
  await ada.waitForFunction(() => !document.documentElement.textContent.includes('RUDE'));

  await go(teacher, 'Now');
  await confirm(teacher, region(teacher, 'Open tables'), 'Close', 'Close the table');
  await ada.getByRole('heading', { name: 'Staff have closed this table' }).waitFor();
  await go(teacher, 'Log');
  await teacher.getByText('MsRook banned kevin').waitFor();
  await expectAccessible(teacher);
});

test('staff find pupils, and give them chips and new passwords together', async () => {
  for (const login of ['sam.a', 'sam.b']) await room.addPlayer(login);
  const teacher = await openTab(await chromium.newProfile(), room.url, TEACHER);
  await accountButton(teacher).click();
  await teacher.getByRole('link', { name: 'Staff console' }).click();
  await go(teacher, 'People');
  await teacher.getByRole('link', { name: 'ada' }).waitFor();
  await teacher.getByRole('searchbox').fill('SAM');
  await teacher.getByRole('link', { name: 'ada' }).waitFor({ state: 'detached' });
  await teacher.getByLabel('Tick all shown').check();
  await expectAccessible(teacher);
  await button(teacher, 'Give chips').click();
  await teacher.getByLabel('Chips to give').fill('1,000');
  await button(teacher.getByRole('dialog'), 'Give chips').click();
  await teacher.getByText('1,100').nth(1).waitFor();

  await teacher.getByLabel('Tick all shown').check();
  await confirm(teacher, teacher, 'Reset password');
  const password = await teacher
    .locator('.login-card')
    .filter({ hasText: 'sam.b' })
    .locator('dd')
    .last()
    .textContent();
  await teacher.mouse.click(2, 500);
  await teacher.keyboard.press('Escape');
  await button(teacher, 'Print').waitFor();
  const pupil = await openTab(await chromium.newProfile(), `${room.url}/staff`);
  await logIn(pupil, 'sam.b', password);
  await pupil.getByRole('heading', { name: 'For staff only' }).waitFor();
});
