import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eventually } from '../support/eventually.js';
import { photograph } from './screens.js';
import { logIn, openTab, untilChips } from './support.js';
import {
  bet,
  cardsOf,
  dealMeIn,
  dock,
  felt,
  LAPTOP,
  press,
  seat,
  untilSaid,
  useCardRoom,
} from './table-support.js';

const club = useCardRoom({ nextHandPauseMs: 120_000 });

async function chipsInFile() {
  const rows = (await readFile(join(club.room.dataDir, 'players.dat'), 'utf8'))
    .split('\n')
    .map((row) => row.split('|'));
  return Object.fromEntries(
    rows.filter(([login]) => /^p\d$/.test(login)).map((row) => [row[0], Number(row[2])]),
  );
}

test('two players, a spectator and a lobby share one browser for an evening', async () => {
  const { room } = club;
  const profile = await club.chromium.newProfile({ viewport: LAPTOP });
  const [p1, p2, watcher, lobby] = [
    await openTab(profile, room.url),
    await openTab(profile, room.url),
    await profile.newPage(),
    await openTab(profile, room.url),
  ];
  const heardByWatcher = [];
  watcher.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heardByWatcher.push(payload)),
  );
  await watcher.goto(room.url);
  await logIn(p1, 'p1', 'p1');
  await logIn(p2, 'p2', 'p2');
  await logIn(lobby, 'p1', 'p1');
  await untilChips(lobby, 10);

  // p1 opens a table, p2 joins it from the lobby, and the third tab watches.
  await p1.getByRole('button', { name: 'Host a table' }).click();
  await p1
    .getByRole('dialog')
    .getByRole('radio', { name: /HighLow/ })
    .check();
  await p1.getByLabel('Table name').fill('Evening');
  await p1.getByRole('radio', { name: 'The house' }).check();
  await p1.getByRole('switch', { name: 'Private' }).setChecked(false);
  await p1.getByRole('group', { name: 'Time for a turn' }).getByRole('radio', { name: '2m' }).check();
  await p1.getByRole('button', { name: 'Open the table' }).click();
  await p1.getByRole('dialog', { name: 'Invite friends' }).getByRole('button', { name: 'Close' }).click();
  await seat(p1, 'p1 (you)').waitFor();
  await watcher.getByRole('link', { name: 'Watch Evening' }).click();
  await p2.getByRole('button', { name: 'Join Evening' }).click();
  room.stackDeck('9H 4C 2S  KH 3D 5C  7D QS 6H  JD 8C 3S  2H TS 4D');
  await p2.getByRole('dialog').getByRole('button', { name: 'Deal me in' }).click();
  await seat(p1, 'p2').getByText('Ready').waitFor();
  await dealMeIn(p1);

  await felt(p1).getByText('King of hearts is the highest new card').waitFor();
  expect(await cardsOf(p1, 'p1')).toEqual(['9 of hearts, +9', 'King of hearts, +10']);
  expect(await cardsOf(p1, 'p2')).toEqual(['Face-down card', '3 of diamonds, +3']);
  await photograph(p1, '1-first-bet');
  await bet(p1, 2);
  await untilChips(lobby, 8);
  await photograph(lobby, '2-lobby');

  await bet(p2, 1);
  await untilSaid(p1, 'Follow the bet of 1');
  await p1.reload();
  await seat(p1, 'p1 (you)').getByText('Total +26').waitFor();
  await photograph(p1, '3-reloaded');
  await press(p1, 'Follow 1');
  await bet(p1, 3);
  await press(p2, 'Follow 3');
  await bet(p2, 1);

  await felt(watcher).getByText('Pot 20').waitFor();
  for (const name of ['p1', 'p2', 'Dealer']) expect((await cardsOf(watcher, name))[0]).toBe('Face-down card');
  expect(await watcher.content()).not.toMatch(/9 of hearts|4 of clubs|2 of spades/);
  expect(heardByWatcher.join()).toContain('"KH"');
  expect(heardByWatcher.join()).not.toMatch(/"(9H|4C|2S)"/);
  await photograph(watcher, '4-watching');

  await press(p1, 'Follow 1');
  await untilSaid(p1, 'You win 14');
  await untilSaid(p1, 'The highest sum, 38');
  await untilSaid(p2, 'You lose 7');
  await untilSaid(watcher, 'p1 wins');
  expect([(await cardsOf(watcher, 'p1'))[0], (await cardsOf(watcher, 'p2'))[0]]).toEqual([
    '9 of hearts, +9',
    '4 of clubs, −4',
  ]);
  await untilChips(lobby, 24);
  await untilChips(p2, 5);
  const tally = watcher.getByRole('group', { name: 'Running results' });
  expect(await tally.getByRole('row', { name: 'Dealer' }).textContent()).toBe('Dealer−7');
  await photograph(watcher, '5-showdown');

  room.stackDeck('TH 9C 5S 8D 4H');
  await p2.getByRole('link', { name: 'Lobby', exact: true }).click();
  await p2.getByRole('button', { name: 'Play Pontoon' }).click();
  await p2.getByRole('dialog').getByRole('button', { name: 'Deal me in' }).click();
  await bet(p2, 4, 'Stake');
  await press(p2, 'Hit');
  await untilSaid(p2, 'You have 19');
  await press(p2, 'Stand');
  await untilSaid(p2, '19 beats the dealer’s 17');
  await photograph(p2, '6-pontoon');

  const balances = { p1: 24, p2: 9, p3: 15, p4: 9 };
  await eventually(async () => expect(await chipsInFile()).toEqual(balances));
  await room.restart(() => lobby.getByText('You are offline').waitFor());
  for (const [tab, chips] of [
    [lobby, 24],
    [p2, 9],
  ]) {
    await tab.reload();
    await untilChips(tab, chips);
  }
  await dock(p2).getByText('You win 4').waitFor();
  await photograph(p2, '7-restarted');
  expect(await chipsInFile()).toEqual(balances);
}, 240_000);
