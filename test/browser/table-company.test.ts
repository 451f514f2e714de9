import { eventually } from '../support/eventually.js';
import { baize } from '../terminal/support.js';
import { layoutFaults, photograph } from './screens.js';
import { asOnLan, expectAccessible, openTab, PHONE } from './support.js';
import {
  action,
  deal,
  dealMeIn,
  felt,
  LOW_DECK,
  openFromMenu,
  press,
  seat,
  untilSaid,
  useCardRoom,
} from './table-support.js';

// Chat is counted in tens of seconds, so this allows three lines at a time.
const club = useCardRoom({ chatLinesPerMinute: 18, nextHandPauseMs: 120_000 });

test('a host fills seats with bots, pauses, turns hints off, removes a player and hands over', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 100, bob: 100, cy: 100 });
  const [ann, bob] = players;
  const [host, bobsTab] = [await club.visit(ann, { viewport: PHONE }), await club.visit(bob)];
  await felt(host).getByRole('button', { name: 'Add a bot, seat 5' }).click();
  await seat(bobsTab, 'Amber').getByText('Bot').waitFor();
  await deal(club.room, players);
  await action(bobsTab, 'Hint').waitFor();

  await openFromMenu(host, 'Host controls');
  const controls = host.getByRole('dialog', { name: 'Host controls' });
  await controls.getByRole('button', { name: 'Your turn' }).waitFor();
  await expectAccessible(host);
  // A second press asks for the same again.
  for (const [group, name] of [
    ['Hints', 'Off'],
    ['Next hands', 'Pause'],
    ['Chat', 'Off'],
  ])
    await controls.getByRole('group', { name: group }).getByRole('radio', { name }).dblclick();
  await bobsTab.getByText('The host has turned chat off.').waitFor();
  await felt(bobsTab).getByText('Pausing after this hand').waitFor();
  expect(await action(bobsTab, 'Hint').count()).toBe(0);

  await controls.getByRole('button', { name: 'Remove: bob' }).click();
  await controls.getByRole('button', { name: 'Yes, remove: bob' }).click();
  await seat(bobsTab, 'bob').getByText('Leaving').waitFor();
  for (const { table } of players) await table.move({ move: 'pass' });
  const removal = bobsTab.getByText('The host has removed you from this table.').first();
  await removal.waitFor();
  await bobsTab.reload();
  await removal.waitFor();
  expect(await bobsTab.getByRole('button', { name: /Deal me in|Sit here/ }).count()).toBe(0);
  await controls.getByRole('button', { name: 'Make host: cy' }).click();
  await seat(host, 'cy').getByRole('img', { name: 'Host' }).waitFor();
  await bobsTab.getByText('cy is now the host.').first().waitFor();
  await action(host, 'Paused').waitFor();
  expect(await controls.count()).toBe(0);
  await expectAccessible(host);
});

test('two taps add one bot, of the chosen strength, and a removal is told until it is read', async () => {
  const chips = { Maximiliana_von_Müller_1: 100, Bartholomew_Featherstone: 100, cy: 100 };
  const [ann, bob, cy] = await club.seatPlayers({ game: 'holdem', freeChips: true }, chips);
  const viewport = { width: 320, height: 568 };
  const [host, neighbour] = [await club.visit(ann, { viewport }), await club.visit(cy, { viewport })];
  await photograph(host, 'empty-seats');
  expect(await layoutFaults(host)).toEqual([]);
  const overflow = () =>
    host.locator('.dialog__body').evaluate((body) => body.scrollWidth - body.clientWidth);
  await host.getByRole('button', { name: 'Table menu' }).click();
  expect(await overflow()).toBe(0);
  await host.getByRole('button', { name: 'Host controls' }).click();
  expect(await overflow()).toBe(0);
  await host.getByRole('radio', { name: 'Hard' }).check();
  await host.getByRole('dialog').getByRole('button', { name: 'Add a bot' }).dblclick({ delay: 60 });
  await ann.table.until(({ seats }) => seats.some((occupant) => occupant?.bot));
  const spaceBefore = (note) =>
    note.getBoundingClientRect().left - note.parentElement.firstChild.getBoundingClientRect().right;
  expect(await host.getByRole('listitem').getByText('Hard').evaluate(spaceBefore)).toBeGreaterThan(2);

  await ann.table.remove(bob.client.state.account.id);
  expect(ann.table.view.seats.flatMap((occupant) => (occupant?.bot ? occupant.strength : []))).toEqual([
    'hard',
  ]);
  const notice = neighbour.getByRole('alert').getByText('The host has removed Bartholomew_Featherstone.');
  await notice.waitFor();
  await neighbour.reload();
  await notice.waitFor();
});

test('a private table without spectators opens only to its invitation, on a plain-http address', async () => {
  const [ann] = await club.seatPlayers({ game: 'pontoon', private: true, spectators: false }, { ann: 100 });
  const url = asOnLan(club.room.url);
  const host = await club.visit(ann, { url });
  await host.getByRole('button', { name: 'Invite', exact: true }).click();
  await host.getByRole('img', { name: 'QR code' }).waitFor();
  const link = await host.getByLabel('Link', { exact: true }).inputValue();
  expect(link).toBe(url + ann.path);

  const guest = await openTab(await club.chromium.newProfile({ viewport: PHONE }), link.split('#')[0]);
  await guest.getByRole('heading', { name: 'No table here' }).waitFor();
  await expectAccessible(guest);
  await guest.goto(link);
  await guest.getByRole('button', { name: 'Take a seat' }).click();
  await expectAccessible(guest);
  await guest.getByRole('button', { name: 'Deal me in' }).click();
  await guest.getByRole('button', { name: 'Play as a guest' }).click();
  await untilSaid(guest, 'You are ready');
  await host.getByRole('button', { name: 'A hand is starting' }).click();
  await dealMeIn(host);
  await press(host, 'Pass');
  await press(guest, 'Pass');
  await untilSaid(guest, 'Verified');
});

test('a closed door seats nobody who is below the minimum, and opens when spectators are let in again', async () => {
  const options = { game: 'pontoon', spectators: false, minBet: 200 };
  const [{ table, path }] = await club.seatPlayers(options, { ann: 500 });
  const bob = await club.room.addPlayer('bob');
  const tab = await openTab(await club.chromium.newProfile({ viewport: PHONE }), club.room.url + path, bob);
  await tab.getByRole('button', { name: 'Take a seat' }).click();
  await tab.getByRole('button', { name: 'Deal me in' }).click();
  await tab.getByText('Being dealt in takes 200, and you have 100.').waitFor();
  expect(table.view.seats.filter(Boolean)).toHaveLength(1);
  await table.configure({ spectators: true });
  await action(tab, 'Too few chips').waitFor();
});

test('a latecomer watches, is counted, and is dealt into the next hand', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 100 });
  const [{ table, path }] = players;
  await deal(club.room, players, LOW_DECK);
  const tab = await club.visit({ token: null, path });
  await tab.getByText('1 watching').waitFor();
  await expectAccessible(tab);
  await felt(tab).getByRole('button', { name: 'Sit here, seat 4' }).click();
  await tab.getByRole('dialog').getByRole('button', { name: 'Deal me in' }).click();
  await tab.getByRole('button', { name: 'Play as a guest' }).click();
  await untilSaid(tab, 'You are dealt into the next hand.');
  await table.move({ move: 'pass' });
  await table.ready();
  const { hand } = await table.until((view) => view.hand.number === 2);
  expect(hand.players.map((player) => player.seat)).toEqual([0, 3, null]);
});

test('chat shows text as text, counts what is unread, mutes one person and keeps a refused line', async () => {
  const [ann, bob, cy] = await club.seatPlayers({ game: 'highlow' }, { ann: 100, bob: 100, cy: 100 });
  const tab = await club.visit(ann, { viewport: PHONE });
  await bob.table.say('<img src=x> **hi**');
  await cy.table.say('evening');
  await tab.getByRole('button', { name: 'Chat, 2 unread' }).click();
  const lines = () => tab.getByRole('log', { name: 'Messages' }).getByRole('paragraph').allTextContents();
  expect(await lines()).toEqual(['bob <img src=x> **hi**', 'cy evening']);
  await tab.getByRole('button', { name: 'Mute bob' }).click();
  await bob.table.say('again');

  const message = tab.getByRole('textbox', { name: 'Message' });
  for (const text of ['one', 'two', 'three', 'four']) {
    await message.fill(text);
    await message.press('Enter');
  }
  await tab.getByRole('alert').waitFor();
  expect(await message.inputValue()).toBe('four');
  await eventually(async () =>
    expect(await lines()).toEqual(['cy evening', 'ann one', 'ann two', 'ann three']),
  );
  await expectAccessible(tab);
  await tab.getByRole('button', { name: 'Unmute bob' }).click();
  expect(await lines()).toContain('bob again');
});

test('a terminal joins by the link and plays at the same table as a tab', async () => {
  const [ann] = await club.seatPlayers({ game: 'pontoon', private: true }, { ann: 100 });
  await club.room.addPlayer('bob');
  const tab = await club.visit(ann);
  const terminal = baize(['play', 'pontoon', '--table', tab.url()]);
  terminal.type('bob', 'pw-bob', 'y', '10', 's');
  club.room.stackDeck('TH TS 9C 6S KH 9H');
  await terminal.sees('Waiting for the next hand');
  await dealMeIn(tab);
  await press(tab, 'Stake 1');
  await press(tab, 'Stand');
  await seat(tab, 'bob').getByText('Won 10').waitFor();
  await terminal.sees("ann: -1 (16 is below the dealer's 18)");
});
