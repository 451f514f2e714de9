import { setStaff } from '../../packages/server/src/operator/staff/moderation.js';
import { boldly } from '../contests/support.js';
import { eventually } from '../support/eventually.js';
import { photograph } from './screens.js';
import { expectAccessible, openTab, PHONE, untilLoggedIn } from './support.js';
import { useCardRoom } from './table-support.js';

const club = useCardRoom({ contestBreakMs: 1, messagesPerSecond: 1000 });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

const GRADEBOOK = `Pupil;Number;Test 1
;;
Out of;;20
"Müller, Änne";7;18
"Reed, Sam";8;12
"Reed, Sam";9;15
`;

test('a teacher enrols a gradebook, a pupil comes in by their card, and a contest opens the season', async () => {
  const { room, chromium } = club;
  const account = await room.addPlayer('teacher');
  await setStaff({ store: room.store }, 'teacher', true);
  const teacher = await openTab(
    await chromium.newProfile({ viewport: PHONE }),
    `${room.url}/staff/classes`,
    account,
  );
  await teacher.getByRole('link', { name: 'Enrol a class' }).click();
  await teacher.getByLabel('Class', { exact: true }).fill('Maths 7B');
  await teacher.getByLabel('Names, one to a line').fill('Al Teal\nBo Finch');
  await button(teacher, 'Preview').click();
  await button(teacher, 'Enrol 2 pupils').waitFor();
  await teacher.goBack();
  expect(await teacher.getByLabel('Names, one to a line').inputValue()).toBe('Al Teal\nBo Finch');
  await teacher.getByRole('radio', { name: 'Choose a file' }).check();
  const buffer = Buffer.from(GRADEBOOK, 'latin1');
  await teacher.locator('[type=file]').setInputFiles({ name: 'marks.csv', mimeType: 'text/csv', buffer });
  await button(teacher, 'Preview').click();
  await teacher
    .getByRole('radio', { name: /windows-1252/ })
    .first()
    .check();
  await photograph(teacher, 'class-encoding');
  await button(teacher, 'Enrol').click();
  await teacher.getByText('Tick the columns that hold the name.').waitFor();
  await teacher.getByRole('checkbox', { name: /^Pupil/ }).check();
  await teacher.getByText('Left out: a total or a row of marks').waitFor();
  await teacher.getByText('Looks like line 5. Each gets an account.').waitFor();
  const loginField = teacher.getByLabel('Login for Müller, Änne');
  await eventually(async () => expect(await loginField.inputValue()).not.toBe(''));
  await loginField.fill('anne.m');
  await teacher.getByRole('switch', { name: 'Close the room to strangers' }).check();
  expect(await teacher.getByText('Tick the columns that hold the name.').count()).toBe(0);
  await photograph(teacher, 'class-preview');
  await expectAccessible(teacher);
  await button(teacher, 'Enrol 3 pupils').click();

  await teacher.getByRole('heading', { name: '3 login cards' }).waitFor();
  const cards = await teacher
    .locator('.login-card')
    .evaluateAll((all) =>
      all.map((card) => [...card.querySelectorAll('b, dd')].map((part) => part.textContent)),
    );
  expect(cards.map(([name, login]) => [name, login])).toEqual([
    ['Müller, Änne', 'anne.m'],
    ...Array(2).fill(['Reed, Sam', expect.not.stringMatching(/sam|reed/i)]),
  ]);
  await photograph(teacher, 'class-cards');
  await expectAccessible(teacher);
  await button(teacher, 'Done').click();
  await button(teacher.getByRole('dialog'), 'Put them away').click();
  await teacher.getByRole('rowheader', { name: /anne\.m/ }).waitFor();
  expect(await teacher.content()).not.toContain(cards[0][2]);

  const pupil = await openTab(await chromium.newProfile({ viewport: PHONE }), `${room.url}/login#as=anne.m`);
  await pupil.getByLabel('Password', { exact: true }).fill(cards[0][2]);
  await button(pupil.getByRole('dialog'), 'Log in').click();
  await untilLoggedIn(pupil, 'anne.m');

  const host = await room.connect('teacher');
  expect(host.state.info).toMatchObject({ guests: false, registration: false });
  const contest = await host.createContest({ game: 'pontoon', class: 'Maths 7B', rounds: 1, hands: 1 });
  const entrants = await Promise.all(
    cards.slice(1).map(([, login, password]) => room.connect(login, { password })),
  );
  const entered = await Promise.all(entrants.map((entrant) => entrant.enterContest(contest.code)));
  // One stands on 20 and the other on 4, against the dealer's 19.
  room.stackDeck('KH 2H TC QH 2S 9D');
  await contest.start();
  await Promise.all(entered.map((each) => each.play(boldly)));
  await pupil.getByRole('banner').getByRole('link', { name: 'Leaders' }).click();
  await pupil.getByRole('region', { name: 'Season 1' }).getByText('1 point', { exact: true }).waitFor();
  await photograph(pupil, 'class-season');
});
