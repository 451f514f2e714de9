import { readFile } from 'node:fs/promises';
import { connect } from '@baize/client';
import { eventually } from '../support/eventually.js';
import { layoutFaults, photograph } from './screens.js';
import { expectAccessible, openTab, PHONE, untilChips } from './support.js';
import {
  action,
  cardsOf,
  deal,
  felt,
  LAPTOP,
  openFromMenu,
  press,
  seat,
  untilLive,
  untilSaid,
  useCardRoom,
} from './table-support.js';

const club = useCardRoom({ nextHandPauseMs: 120_000 });

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const buyInField = (tab) => tab.getByRole('dialog').getByRole('textbox', { name: /^Amount/ });
const heard = (tab) => tab.getByRole('log', { name: 'Play by play' }).textContent();
const litCards = (tab) =>
  felt(tab)
    .locator('[data-lit=true] > svg')
    .evaluateAll((cards) => cards.map((card) => card.getAttribute('aria-label')).sort());

async function download(tab, format) {
  const [file] = await Promise.all([
    tab.waitForEvent('download'),
    button(tab, `Download as ${format}`).last().click(),
  ]);
  return readFile(await file.path(), 'utf8');
}

async function giveName(tab, name) {
  await tab.getByLabel('Your name').fill(name);
  await button(tab, 'Play as a guest').click();
}

/** Makes a move for a player's own client, once it is their turn. */
async function moves({ table }, move, amount = undefined) {
  await table.until(() => table.choices.length > 0);
  await table.move({ move, amount });
}

test('a home game, from the link to who is up and who is down', async () => {
  const ann = await openTab(await club.chromium.newProfile({ viewport: LAPTOP }), club.room.url);
  await button(ann, /^Host a table/).click();
  await button(ann, 'Open the table').click();
  await giveName(ann, 'Ann');
  const link = await ann.getByLabel('Link', { exact: true }).inputValue();
  await button(ann, 'Close').click();

  const bo = await openTab(await club.chromium.newProfile({ viewport: PHONE }), link);
  await press(bo, 'Take a seat');
  await bo.getByRole('heading', { name: 'The hands, from best to worst' }).waitFor();
  await expectAccessible(bo);
  await photograph(bo, 'holdem-primer');
  await button(bo.getByRole('dialog'), 'Take a seat').click();
  await giveName(bo, 'Bo');
  await buyInField(bo).fill('150');
  await expectAccessible(bo);
  await photograph(bo, 'holdem-buy-in');
  await button(bo, 'Buy in for 150').click();
  await untilSaid(bo, 'Waiting for the host to start');
  await press(ann, 'Start');

  // Ann has the button. Bo is asked before he folds for nothing, and then shows what he threw away.
  await press(ann, 'Call 1');
  await press(bo, 'Fold');
  await untilSaid(bo, 'Checking is free, and keeps you in the hand.');
  await press(bo, 'Yes, fold');
  await untilSaid(ann, 'You win 2');
  await untilSaid(bo, 'Verified');
  expect(await cardsOf(ann, 'Bo')).toEqual([]);
  const thrownAway = await cardsOf(bo, 'Bo');
  await press(bo, 'Show cards');
  await eventually(async () => expect(await cardsOf(ann, 'Bo')).toEqual(thrownAway));
  await seat(ann, 'Bo').getByText('Folded').waitFor();
  expect(await cardsOf(bo, 'Ann')).toEqual(['Face-down card', 'Face-down card']);

  club.room.stackDeck('AS QH KS QD  KH 9D 4C 2H 7S');
  for (const tab of [ann, bo]) await tab.keyboard.press('n');
  await press(bo, 'All in');
  await press(bo, 'All in 148');
  await press(ann, 'Call 146');
  await seat(bo, 'Bo')
    .getByText(/^≈5\d%$/)
    .waitFor();
  await seat(bo, 'Ann').getByText('90%').waitFor();
  expect(await felt(bo).getByRole('group', { name: 'Shared cards' }).getByRole('img').count()).toBe(3);
  await untilSaid(bo, 'You are out of chips');
  expect(await litCards(bo)).toEqual([
    '7 of spades',
    '9 of diamonds',
    'Ace of spades',
    'King of hearts',
    'King of spades',
  ]);
  await felt(bo).getByText('Ann wins Pair of kings').waitFor();
  expect(await heard(bo)).toMatch(
    /King of hearts, 9 of diamonds and 4 of clubs\. Your hand: Pair of queens\. Chances: Ann 90% and You 10%\./,
  );
  await expectAccessible(bo);

  await press(bo, 'Buy in again');
  await button(bo, 'Buy in for 200').click();
  await seat(ann, 'Bo').getByText('200 chips').waitFor();
  await openFromMenu(bo, 'Leave the table');
  const tonight = ann.getByRole('group', { name: 'Running results' }).getByRole('row');
  await eventually(async () =>
    expect((await tonight.allInnerTexts()).map((row) => row.replace(/\s+/g, ' '))).toEqual([
      'Player Bought Stack Net',
      'Ann 200 350 +150',
      'Bo left 350 200 −150',
    ]),
  );
  // His last hand still lies on the table, with what he had at its end, and not with his balance.
  await seat(ann, 'Bo').getByText('0 chips', { exact: true }).waitFor();
  expect(await download(ann, 'CSV')).toMatch(/Ann,2,200,0,350,150.*\r\nBo,2,350,200,0,-150/);
  expect((await download(ann, 'PokerStars')).match(/^PokerStars/gm)).toHaveLength(2);
  await untilChips(ann, 100);

  await openFromMenu(ann, 'Last hand');
  await ann.getByRole('link', { name: 'Replay' }).click();
  await ann.getByRole('button', { name: 'Bo raised to 148' }).waitFor();
  expect(await cardsOf(ann, 'Bo')).toEqual(['Queen of hearts', 'Queen of diamonds']);
  await expectAccessible(ann);
  await photograph(ann, 'holdem-replay');
  expect(await download(ann, 'PHH')).toMatch(/finishing_stacks = \[ ?350, 0 ?\]/);
});

test('a latecomer buys in from their balance, waits for the big blind or posts it, and adds chips', async () => {
  const players = await club.seatPlayers({ game: 'holdem' }, { ann: 200, bob: 200, cy: 200 });
  const [ann, bob, cy] = players;
  await deal(club.room, players);
  const di = await club.room.addPlayer('di', { chips: 300 });
  const tab = await openTab(
    await club.chromium.newProfile({ viewport: PHONE }),
    club.room.url + ann.path,
    di,
  );
  await press(tab, 'Deal me in');
  expect(await cardsOf(tab, 'ann')).toEqual(['Face-down card', 'Face-down card']);
  await button(tab.getByRole('dialog'), 'Deal me in').click();
  await buyInField(tab).fill('39');
  await button(tab, 'Buy in for 40').click();
  await tab.getByRole('alert').getByText('Type a whole number from 40 to 200.').waitFor();
  await buyInField(tab).fill('80');
  await tab.getByRole('radio', { name: 'Wait for it' }).check();
  await button(tab, 'Buy in for 80').click();
  await untilChips(tab, 220);
  await untilSaid(tab, 'Waiting for the big blind');
  await press(tab, 'Post 2 and play');
  await untilSaid(tab, 'You post the big blind of 2 to come in.');

  for (const player of [ann, bob]) await moves(player, 'fold');
  for (const { table } of players) await table.ready();
  await seat(tab, 'di').getByText('Bet 2').waitFor();
  await openFromMenu(tab, 'Add chips');
  await buyInField(tab).fill('50');
  await button(tab, 'Add 50').click();
  for (const { table } of [ann, bob, cy]) void table.playHand(() => ({ move: 'fold' }));
  await untilChips(tab, 170);
  await openFromMenu(tab, 'Leave the table');
  await eventually(async () => expect(await club.room.chipsOf('di')).toBeGreaterThanOrEqual(300));
});

test('keys, sizes, hints and a choice made before the turn, on buttons that never move', async () => {
  const players = await club.seatPlayers(
    { game: 'holdem', freeChips: true },
    { ann: 100, bob: 100, cy: 100 },
  );
  const [ann, bob, cy] = players;
  const [tab, bobsTab] = [await club.visit(ann, { viewport: PHONE }), await club.visit(bob)];
  await deal(club.room, players, '7C 8C AD 2H 3H AH  AC 9D 4S');
  const placesOf = (...names) => Promise.all(names.map((name) => action(tab, name).boundingBox()));
  const places = await placesOf('Fold', 'Call 2', 'Raise to 4');
  await untilLive(tab, 'Raise to 4');
  await tab.keyboard.press('o');
  await untilSaid(tab, /^Estimate: wins 7\d% against 2 unknown hands\. A call needs 40%\.$/);
  await expectAccessible(tab);

  // Bob's call answered a bet of 2, so a raise drops it.
  await press(bobsTab, 'Call 1');
  await untilSaid(bobsTab, 'Chosen for your turn.');
  for (const key of '3+r') await tab.keyboard.press(key);
  await untilSaid(bobsTab, '8 to call. The pot is 12.');
  await press(bobsTab, 'Call 8');
  await moves(cy, 'call');

  await seat(tab, 'ann').getByText('Three aces').waitFor();
  await moves(bob, 'raise', 10);
  await action(tab, 'Call 10').waitFor();
  expect(await placesOf('Fold', 'Call 10')).toEqual(places.slice(0, 2));
  await press(tab, 'Call 10');
  await moves(cy, 'fold');
  await cy.table.until(({ hand }) => hand.round === 3);
  await eventually(async () =>
    expect(await heard(bobsTab)).toContain('You bet 10.cy folded.ann called.Turn.'),
  );

  await button(felt(tab), 'Wow').click();
  await seat(bobsTab, 'ann').getByRole('img', { name: 'ann: Wow' }).waitFor();
  const colours = () =>
    felt(tab)
      .locator('[data-suit]')
      .evaluateAll((cards) => new Set(cards.map((card) => getComputedStyle(card).color)).size);
  expect(await colours()).toBe(2);
  await button(tab, 'Table menu').click();
  await tab.getByRole('switch', { name: 'Four-colour deck' }).check();
  expect(await colours()).toBe(4);
});

const NINE = {
  'Maximiliana von Müller': 1000,
  'Bartholomew Featherstone': 400,
  "Siobhán O'Shaughnessy": 1000,
  'Christopher Alexander': 250,
  'Christopher Montgomery': 800,
  'אלכסנדרה בן דוד הגדולה': 1000,
  'Wolfgang Amadeus Mozart': 1000,
  'Priya Ramachandran': 650,
  Jo: 1000,
};
const SCREENS = [
  [320, 568],
  [568, 320],
  [360, 640],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1440, 900],
];

test('nine long names fit every screen, with bets out and at an all-in’s showdown', async () => {
  const players = [];
  for (const [name, buyIn] of Object.entries(NINE)) {
    const client = await connect(club.room.url, { guest: true, name });
    const options = { game: 'holdem', freeChips: true, smallBlind: 5, bigBlind: 10, turnSeconds: 300 };
    const { id } = players[0]?.table ?? (await client.createTable(options));
    players.push({ client, token: client.token, path: `/t/${id}`, table: await client.sit(id, { buyIn }) });
  }
  const tab = await club.visit(players[0]);
  const expectToFit = async (moment) => {
    for (const [width, height] of SCREENS) {
      await tab.setViewportSize({ width, height });
      await photograph(tab, `holdem-${moment}-${width}x${height}`);
      // The page takes a moment to follow its new size.
      await eventually(async () =>
        expect({ moment, width, faults: await layoutFaults(tab) }).toEqual({ moment, width, faults: [] }),
      );
    }
  };
  try {
    await deal(club.room, players, '2C 9S QH JD 7C 4S 8D 3H AS  7D 9H QD TD 2S 5C 8C 6H KS  KH 9D 4C AH JS');
    await moves(players[3], 'raise', 130);
    for (const player of players.slice(4)) await moves(player, 'call');
    await untilLive(tab, 'Call 130');
    await expectToFit('bets');

    await moves(players[0], 'raise', 1000);
    await seat(tab, 'Maximiliana').getByText('All in').waitFor();
    await expectToFit('own-bet');
    for (const player of players.slice(1)) await moves(player, 'call');
    await players[0].table.configure({ paused: true });
    await button(tab, 'Dismiss the warning').click();
    await felt(tab).getByText('Three nines').waitFor();
    await expectToFit('showdown');
  } finally {
    for (const { client } of players) client.close();
  }
});
