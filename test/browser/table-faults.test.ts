import { eventually } from '../support/eventually.js';
import { startProxy } from '../support/proxy.js';
import { expectAccessible, openTab, untilChips } from './support.js';
import {
  action,
  bet,
  cardsOf,
  deal,
  dock,
  felt,
  LAPTOP,
  LOW_DECK,
  movesOf,
  press,
  recordFlights,
  seat,
  untilLive,
  untilSaid,
  useCardRoom,
} from './table-support.js';

const club = useCardRoom();
let proxy;
beforeEach(async () => (proxy = await startProxy(club.room.url)));
afterEach(() => proxy.stop());

/** Ann has staked 5 at Pontoon and holds 4. Her tab goes through the proxy, and her other client does not. */
async function annToPlay() {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 100 });
  const [{ table }] = players;
  await deal(club.room, players, LOW_DECK);
  await table.move({ move: 'stake', amount: 5 });
  const tab = await club.visit(players[0], { url: proxy.url });
  await untilLive(tab, 'Hit');
  return { tab, table };
}

test.each([
  ['a finger', (tab) => tab.mouse.down(), (tab) => tab.mouse.up()],
  ['the space bar', (tab) => tab.keyboard.down(' '), (tab) => tab.keyboard.up(' ')],
])('a press of %s that began in one turn does not answer the next', async (_, down, up) => {
  const { tab, table } = await annToPlay();
  await action(tab, 'Hit').hover();
  await action(tab, 'Hit').focus();
  await down(tab);
  await table.move({ move: 'hit' });
  await untilSaid(tab, 'You have 7');
  await untilLive(tab, 'Hit');
  await up(tab);

  await press(tab, 'Stand');
  await table.until((view) => view.hand.result);
  expect(movesOf(table)).toEqual(['stake', 'hit', 'stand']);
});

test('neither a double click nor a held key answers two decisions', async () => {
  const { tab, table } = await annToPlay();
  await press(tab, 'Hit');
  await untilSaid(tab, 'You have 7');
  await untilLive(tab, 'Hit');
  await tab.mouse.down({ clickCount: 2 });
  await tab.mouse.up({ clickCount: 2 });

  await tab.keyboard.down('h');
  await untilSaid(tab, 'You have 10');
  await untilLive(tab, 'Hit');
  await tab.keyboard.down('h');
  await press(tab, 'Stand');
  await table.until((view) => view.hand.result);
  expect(movesOf(table)).toEqual(['stake', 'hit', 'hit', 'stand']);
});

test('a click made during lag shows as pending, and is refused once its turn is over', async () => {
  const { tab, table } = await annToPlay();
  proxy.hold('toServer');
  await press(tab, 'Stand');
  await untilSaid(tab, 'Stand: Sending…');
  await table.move({ move: 'hit' });
  proxy.release();
  await untilSaid(tab, 'Stand: Refused. That turn is over.');
  expect(movesOf(table)).toEqual(['stake', 'hit']);
  await press(tab, 'Hit');
  await untilSaid(tab, 'Hit: Accepted');
});

test('a bet whose answer is lost is made once, and a lost turn is found', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 100, bob: 100 });
  const [ann, bob] = players;
  const tab = await club.visit(bob, { url: proxy.url });
  await deal(club.room, players, 'TH 9H TC KS 8S 9D');
  await untilLive(tab, 'Stake 1');
  const lostAnswer = proxy.lose('toClient', /"moved"/);
  await bet(tab, 7, 'Stake');
  await lostAnswer;
  await untilSaid(tab, 'Waiting for ann');
  expect(await club.room.chipsOf('bob')).toBe(93);

  await ann.table.move({ move: 'stake', amount: 1 });
  await untilSaid(tab, 'ann staked 1');
  const lostTurn = proxy.lose('toClient', /"moved"/);
  await ann.table.move({ move: 'stand' });
  await lostTurn;
  await untilSaid(tab, 'You have 17');
});

test('an offline tab says so, then catches up with the cards and the balance', async () => {
  const { tab, table } = await annToPlay();
  proxy.down();
  await tab.getByText('You are offline').waitFor();
  await expectAccessible(tab);
  await table.playHand(() => ({ move: 'hit' }));
  proxy.up();
  await untilSaid(tab, 'You win 5');
  proxy.cut();
  await club.room.grant('ann', 10);
  await untilChips(tab, 115);
  await seat(tab, 'ann').getByText('115 chips').waitFor();
  await tab.getByText('You are offline').waitFor({ state: 'detached' });
  expect(await cardsOf(tab, 'ann')).toHaveLength(5);
});

test('a tab that has fallen a hand behind skips to the present', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 100 });
  const tab = await club.visit(players[0], { url: proxy.url, reducedMotion: 'no-preference' });
  const flights = await recordFlights(tab);
  proxy.hold('toClient');
  await deal(club.room, players, LOW_DECK);
  await players[0].table.playHand(({ choices: [{ move, min }] }) => ({ move, amount: min }));
  await deal(club.room, players);
  proxy.release();
  await felt(tab).getByText('Hand 2').waitFor();
  // The first hand had seven cards.
  expect((await flights()).filter((flown) => flown === 'fan__card').length).toBeLessThan(7);
  // Skipping a hand does not skip its check, which a stacked deck fails.
  await tab.getByRole('alert').getByText('Hand 1 failed its check.').waitFor();
});

test('the clock is the room’s: it runs while a phone is locked, whatever time that phone keeps', async () => {
  const players = await club.seatPlayers({ game: 'pontoon', turnSeconds: 10 }, { ann: 100, bob: 100 });
  const [ann, bob] = players;
  const profile = await club.chromium.newProfile({ viewport: LAPTOP });
  await profile.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
  });
  const tab = await club.visit(ann, { profile });
  const phone = await profile.newCDPSession(tab);
  await deal(club.room, players, LOW_DECK);
  await bob.table.move({ move: 'stake', amount: 1 });
  await dock(tab)
    .getByRole('timer', { name: /^[1-9] seconds left/ })
    .waitFor();

  await phone.send('Page.setWebLifecycleState', { state: 'frozen' });
  await bob.table.until((view) => view.hand.round > 0);
  await phone.send('Page.setWebLifecycleState', { state: 'active' });
  await untilSaid(tab, 'You passed, out of time.');
  await seat(tab, 'bob').getByRole('timer').waitFor();
  expect(await cardsOf(tab, 'bob')).toHaveLength(2);
});

test('a player whose table tab closes is away, though their lobby tab stays open', async () => {
  const [ann, bob] = await club.seatPlayers({ game: 'highlow' }, { ann: 100, bob: 100 });
  bob.client.close();
  const annsTab = await club.visit(ann);
  const away = seat(annsTab, 'bob').getByText('Away');
  await away.waitFor();
  const bobsTab = await club.visit(bob);
  await untilChips(await openTab(bobsTab.context(), club.room.url, bob), 100);
  await away.waitFor({ state: 'detached' });
  await bobsTab.close();
  await away.waitFor();
});

test('of several tabs one sounds the turn, and muting any of them mutes all', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 100 });
  const [{ table }] = players;
  const profile = await club.chromium.newProfile({ viewport: LAPTOP });
  await profile.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (at) {
      window.notes += 1;
      start.call(this, at);
    };
  });
  const tabs = [await club.visit(players[0], { profile }), await club.visit(players[0], { profile })];
  for (const tab of tabs) await felt(tab).getByText('Dealer', { exact: true }).click();
  const notesAfter = async (button) => {
    for (const tab of tabs) await untilLive(tab, button);
    return (await Promise.all(tabs.map((tab) => tab.evaluate(() => window.notes)))).toSorted();
  };

  await deal(club.room, players, LOW_DECK);
  await eventually(async () => expect(await notesAfter('Pass')).toEqual([0, 2]));
  const sound = (tab) => tab.getByRole('button', { name: 'Sound' });
  await sound(tabs[0]).click();
  await eventually(async () => expect(await sound(tabs[1]).getAttribute('aria-pressed')).toBe('false'));
  await table.move({ move: 'stake', amount: 1 });
  expect(await notesAfter('Hit')).toEqual([0, 2]);
});
