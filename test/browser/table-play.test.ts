import { eventually } from '../support/eventually.js';
import { layoutFaults, photograph } from './screens.js';
import { expectAccessible, PHONE, SMALL_PHONE, untilChips } from './support.js';
import {
  action,
  bet,
  cardsOf,
  deal,
  dealMeIn,
  dock,
  felt,
  LOW_DECK,
  movesOf,
  openFromMenu,
  press,
  recordFlights,
  REFERENCE_DECK,
  seat,
  untilLive,
  untilSaid,
  useCardRoom,
} from './table-support.js';

const club = useCardRoom();

test('a hand is played by keyboard alone, with its odds, and told to a screen reader', async () => {
  const players = await club.seatPlayers({ game: 'highlow' }, { ann: 100 });
  const tab = await club.visit(players[0]);
  await expectAccessible(tab);
  await deal(club.room, players, REFERENCE_DECK);
  const type = async (keys, button) => {
    await untilLive(tab, button);
    for (const key of keys) await tab.keyboard.press(key);
  };

  await untilLive(tab, 'Bet 1');
  expect(await action(tab, 'Quit').count()).toBe(0);
  expect(await tab.title()).toMatch(/^● Your turn/);
  await type('2+-b', 'Bet 1');
  await felt(tab).getByText('Dealer calls 9 of diamonds is the highest new card').waitFor();
  await type('f', 'Follow 10');
  await untilLive(tab, 'Bet 10');
  await action(tab, 'Bet 10').press('Enter');
  await felt(tab).getByText('Round 4 of 4').waitFor();
  await type('o', 'Bet 10');
  // 22 of the 43 unseen cards win.
  await untilSaid(tab, /^Beats the dealer 51\.2%$/);
  await expectAccessible(tab);

  const log = tab.getByRole('log', { name: 'Play by play' });
  expect(await log.textContent()).toContain(
    'You got the Ace of diamonds face down. Total +1.Dealer got a card face down.',
  );
  expect(await tab.content()).not.toContain('Ace of spades');
  await type('b', 'Bet 10');
  await untilSaid(tab, 'You win 40');
  expect(await log.textContent()).toContain('Dealer turned up the Ace of spades. Total +1.');
  expect(await tab.title()).not.toMatch('Your turn');
  await seat(tab, 'ann').getByText('140 chips').waitFor();
  expect(await tab.getByRole('row', { name: /ann/ }).textContent()).toMatch(/1\+40$/);
});

test('cards and chips move, no decision waits for them, and reduced motion stills them', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 100 });
  const [lively, still] = [
    await club.visit(players[0], { reducedMotion: 'no-preference' }),
    await club.visit(players[0]),
  ];
  const [livelyFlights, stillFlights] = [await recordFlights(lively), await recordFlights(still)];
  await lively.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('.dock').textContent.includes('Hit'))
        window.cardsWhenAsked ??= document.querySelectorAll('.fan__card').length;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await deal(club.room, players, LOW_DECK);
  await bet(lively, 5, 'Stake');
  for (const tab of [lively, still])
    await eventually(async () => expect(await cardsOf(tab, 'Dealer')).toHaveLength(2));

  expect(await lively.evaluate(() => window.cardsWhenAsked)).toBeLessThan(4);
  expect([...new Set(await livelyFlights())]).toEqual(['felt-chip', 'fan__card']);
  expect(await stillFlights()).toEqual([]);
  await press(lively, 'Stand');
  await untilSaid(lively, 'You lose 5');
  expect(await cardsOf(lively, 'Dealer')).toEqual(['10 of clubs, 10', '9 of diamonds, 9']);
});

test('a showdown explains its side pots', async () => {
  const players = await club.seatPlayers({ game: 'highlow' }, { ann: 15, bob: 100 });
  const [ann, bob] = players.map(({ table }) => table);
  const tab = await club.visit(players[0], { viewport: PHONE });
  await deal(club.room, players, 'KH 2H 2S QH 9D 3S 8H TD 4S 7H 3C 5S 6H 4C 6S');
  await ann.move({ move: 'call', amount: 10 });
  await bob.until(() => bob.choices.length);
  await bob.move({ move: 'call', amount: 30 });
  await untilSaid(tab, 'Following takes your last 5: all in.');
  await press(tab, 'Follow 5');
  await seat(tab, 'ann').getByText('All in').waitFor();
  await felt(tab).getByText('Main pot: 45').waitFor();
  await expectAccessible(tab);
  await bob.playHand(() => ({ move: 'follow' }));

  await untilSaid(tab, 'You win 30');
  expect(await felt(tab).getByRole('listitem').allTextContents()).toEqual([
    'Main pot: 45 You',
    'Side pot: 90 bob',
  ]);
  await expectAccessible(tab);
  await press(tab, /in detail/);
  await tab.getByRole('dialog').getByText('14 is below 41, but best in a side pot').waitFor();
  await tab.getByRole('dialog').getByText('Side pot: 90, bob bob and Dealer played for it').waitFor();
  await expectAccessible(tab);
});

test('a full table fits every screen, and its buttons keep their places', async () => {
  const chips = {
    ann: 123_456_789,
    Bartholomew_the_third: 1_234_500,
    אלכסנדרה_בן_דוד2: 100,
    Maximiliana_Müller: 999_999,
    Wolfeschlegelstein: 100,
  };
  const players = await club.seatPlayers({ game: 'pontoon' }, chips);
  const tab = await club.visit(players[0], { viewport: SMALL_PHONE });
  await deal(
    club.room,
    players,
    '2H 2S 2C 2D 3H 2H  3S 3C 3D 4H 4S 2S  2C 2D 4C  4D 3H 3S  3C 3D 4H  4S 4C 4D  5H 5S 2H  2C 2D 3H',
  );
  const others = players
    .slice(1)
    .map(({ table }) =>
      table.playHand(({ hand }) => (hand.round === 0 ? { move: 'stake', amount: 10 } : { move: 'hit' })),
    );
  const placesOf = (...names) => Promise.all(names.map((name) => action(tab, name).boundingBox()));
  const places = await placesOf('Pass', 'Stake 1');
  await dock(tab).getByRole('slider').fill('37');
  await press(tab, 'Stake 37');
  expect(await placesOf('Stand', 'Hit')).toEqual(places);
  await press(tab, 'Hint');
  await untilSaid(tab, /^Hit wins [\d.]+%.* best$/);
  await expectAccessible(tab);
  for (const total of [7, 9]) {
    await players[0].table.move({ move: 'hit' });
    await untilSaid(tab, `You have ${total}.`);
  }
  await press(tab, 'Hit');
  await Promise.all(others);
  await tab.getByRole('button', { name: 'Dismiss the warning' }).click();
  expect(await placesOf('Sit out', 'Next hand')).toEqual(places);

  expect(await felt(tab).locator('.fan__card').count()).toBe(27);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [667, 300],
    [360, 640],
    [360, 740],
    [390, 844],
    [844, 390],
    [768, 1024],
    [1100, 800],
    [1440, 900],
    [2560, 1440],
  ]) {
    await tab.setViewportSize({ width, height });
    await photograph(tab, `full-${width}x${height}`);
    await eventually(async () =>
      expect({ width, faults: await layoutFaults(tab) }).toEqual({ width, faults: [] }),
    );
  }
});

test('hands follow by themselves, through a reload, until the player sits out', async () => {
  const [ann] = await club.seatPlayers({ game: 'pontoon' }, { ann: 100 });
  const tab = await club.visit(ann);
  await tab.clock.install();
  await dealMeIn(tab);
  await press(tab, 'Pass');
  await untilSaid(tab, 'Hand stopped');
  await untilSaid(tab, 'Verified');
  await tab.reload();
  await action(tab, 'Next hand').waitFor();
  await tab.clock.fastForward(5000);
  await felt(tab).getByText('Hand 2').waitFor();

  await openFromMenu(tab, 'Sit out');
  await press(tab, 'Pass');
  await seat(tab, 'ann').getByText('Sitting out').waitFor();
  await tab.clock.fastForward(6000);
  await untilLive(tab, 'Deal me in');
  expect([ann.table.view.next.number, ann.table.seat.ready]).toEqual([3, false]);
  await press(tab, 'Deal me in');
  await press(tab, 'Pass');
  await press(tab, 'Next hand');
  await felt(tab).getByText('Hand 4').waitFor();
  await openFromMenu(tab, 'Leave the table');
  await ann.table.until(() => !ann.table.seat);
  expect(movesOf(ann.table)).toEqual(['pass']);
});

test('a player who is broke refills and plays on', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 5 });
  const tab = await club.visit(players[0], { viewport: PHONE });
  await deal(club.room, players, LOW_DECK);
  await press(tab, 'All in');
  await press(tab, 'Stake 5');
  await press(tab, 'Stand');
  await press(tab, 'Refill to 100');
  await untilChips(tab, 100);
  await press(tab, 'Next hand');
  await untilSaid(tab, 'Choose your stake');
});
