import { guests } from '../contests/support.js';
import { eventually } from '../support/eventually.js';
import { layoutFaults, photograph } from './screens.js';
import { expectAccessible, openTab } from './support.js';
import { dock, felt, LAPTOP, press, untilSaid, useCardRoom } from './table-support.js';

const club = useCardRoom({ messagesPerSecond: 1000, nextHandPauseMs: 120_000 });
const clients = [];
afterEach(() => clients.splice(0).forEach((client) => client.close()));

const TINY = { width: 320, height: 568 };
const NAMES = [
  ...['Bartholomew Featherstone', 'Christopher Montgomery A', 'Christopher Montgomery B'],
  ...['Wolfeschlegelsteinhausen', 'Maximiliana de la Fuente'],
];
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const open = async (viewport, path, visitor = undefined) =>
  openTab(await club.chromium.newProfile({ viewport }), club.room.url + path, visitor);

async function look(tabs) {
  for (const [name, tab] of Object.entries(tabs)) {
    await photograph(tab, `knockout-${name}`);
    await expectAccessible(tab);
    const overflowing = (all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent);
    expect(await tab.locator('.button').evaluateAll(overflowing)).toEqual([]);
  }
}

test('friends plan a knockout, a moved player’s tab follows, and the projector tells of the final table', async () => {
  const [owner, ...players] = await guests(club.room.url, ['Host', 'Ada', ...NAMES], clients);
  const host = await open(TINY, '', owner);
  await button(host, 'Host a contest').click();
  await host
    .getByRole('dialog')
    .getByRole('radio', { name: /Pontoon/ })
    .check();
  await host.getByLabel('Players expected').fill('6');
  await host.getByLabel('Minutes, about').fill('20');
  await host.getByText(/About 2[01] minutes for 6 players/).waitFor();
  await look({ form: host });
  await host.getByLabel('Starting chips').fill('30');
  await host.getByLabel('Seconds a level').fill('600');
  await button(host, 'Create the contest').click();
  await host.getByRole('heading', { name: 'Invite your players' }).waitFor();
  const code = new URL(host.url()).pathname.split('/')[2];
  const entered = await Promise.all(players.map((player) => player.enterContest(code)));
  const projector = await open({ width: 1024, height: 576 }, `/c/${code}/projector`);
  await button(host, 'Start the contest').click();

  // One at table 1 loses all, so that the rest fit at one table, and table 1 is the smaller and breaks.
  await Promise.all(entered.map((each) => each.until(({ me }) => me.tableId)));
  const first = entered.flatMap((each, index) => (each.state.me.tableId.endsWith('-1') ? index : []));
  const [loser, mover] = await Promise.all(
    first.slice(0, 2).map((index) => open(TINY, `/c/${code}`, players[index])),
  );
  await mover.getByText(/Level 1 · 10–30/).waitFor();
  await mover.getByText('6 left').waitFor();
  await felt(projector).waitFor();
  club.room.stackDeck('2H 3H 4H TC 2S 3S 4S 9D');
  const stake =
    (amount) =>
    ({ choices }) =>
      choices[0].max ? { move: 'stake', amount } : { move: 'stand' };
  await Promise.all(
    first.map(async (index, at) =>
      (await players[index].watch(entered[index].state.me.tableId)).playHand(stake(at === 0 ? 30 : 10)),
    ),
  );
  await mover.getByText('You have been moved to the final table.').waitFor();
  await projector.getByText('The final table!').waitFor();
  await projector.getByText(/is out, in 6th place/).waitFor();
  await button(mover, 'OK').click();
  await press(mover, /I’m ready|Next hand/);
  await eventually(async () => expect(await layoutFaults(mover)).toEqual([]));
  await loser.getByText('5 left').waitFor();
  await look({ mover, projector, host, loser });

  const boldly = ({ choices }) =>
    choices[0].max ? { move: 'stake', amount: choices[0].max } : { move: 'stand' };
  await Promise.all(entered.map((each) => each.play(boldly)));
  await loser.getByRole('list', { name: 'Podium' }).waitFor();
  await loser.getByRole('heading', { name: 'You came 6th of 6' }).waitFor();
  await projector.getByRole('list', { name: 'Podium' }).waitFor();
  await button(host, 'Again with the same settings').waitFor();
  await look({ results: loser, again: host, podium: projector });
}, 120_000);

/** Notes what each part of the page says whenever the felt shows a flop, a turn or a river. */
async function recordRunOut(tab) {
  await tab.evaluate(() => {
    window.streets = {};
    new MutationObserver(() => {
      const count = document.querySelectorAll('[aria-label="Shared cards"] [role=img]').length;
      const parts = [...document.querySelectorAll('.dock, .ranking')];
      window.streets[count] = parts.map((part) => part.textContent).join(' ');
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return () => tab.evaluate(() => window.streets);
}

const allIn = ({ choices }) => (choices[1].max ? { move: 'raise', amount: choices[1].max } : choices[0]);

/** Starts a knockout of hold'em, and gives each entrant's client, contest and table. */
async function startKnockout(names) {
  const [owner, ...players] = await guests(club.room.url, ['Host', ...names], clients);
  const contest = await owner.createContest({ game: 'holdem', format: 'knockout' });
  const entries = await Promise.all(players.map((player) => player.enterContest(contest.code)));
  await contest.start();
  return Promise.all(
    players.map(async (client, index) => {
      const { me } = await entries[index].until((state) => state.me.tableId);
      return { client, path: `/c/${contest.code}`, table: await client.watch(me.tableId) };
    }),
  );
}

/** The first two go all in, and any others fold. */
const playAllIn = (players) =>
  Promise.all(players.map(({ table }, at) => table.playHand(at < 2 ? allIn : () => ({ move: 'fold' }))));

test('someone who is knocked out sees every card before their place, though the others deal again at once', async () => {
  const players = await startKnockout(['Ada', 'Bo', 'Cy']);
  const tabs = await Promise.all(players.slice(0, 2).map(({ path, client }) => open(LAPTOP, path, client)));
  await Promise.all(tabs.map((tab) => felt(tab).waitFor()));
  const records = await Promise.all(tabs.map(recordRunOut));
  club.room.stackDeck('AS KS QS AH KH QH  2C 7D 9C 3D 4H');
  await playAllIn(players);
  await eventually(() => expect(players.filter(({ table }) => table.seat)).toHaveLength(2));
  const loser = players.findIndex(({ table }) => !table.seat);
  await Promise.all(players.map(({ table }) => table.seat && table.ready()));

  await untilSaid(tabs[loser], 'You came 3rd of 3');
  const streets = await records[loser]();
  expect(Object.keys(streets)).toEqual(expect.arrayContaining(['3', '4', '5']));
  expect(streets[3] + streets[4]).not.toMatch(/You came|Out/);
  expect(streets[5]).toMatch(/Out/);
  // The table then catches up with the hand in play.
  await felt(tabs[loser]).getByRole('img', { name: 'Face-down card' }).first().waitFor();
});

test('someone whose all-in breaks their table sees the river before they are moved', async () => {
  const players = await startKnockout([...NAMES, 'Ada', 'Bo', 'Cy', 'Di', 'Ed']);
  const five = players.filter(({ table }) => table.id === players[0].table.id);
  const pair = five.slice(0, 2);
  const tabs = await Promise.all(pair.map(({ path, client }) => open(TINY, path, client)));
  await Promise.all(tabs.map((tab) => felt(tab).waitFor()));
  const records = await Promise.all(tabs.map(recordRunOut));
  club.room.stackDeck('AS KS QS JS TS AH KH QH JH TH  2C 7D 9C 3D 4H');
  const [hand] = await playAllIn(five);
  const winner = pair.findIndex(
    ({ client }) => client.state.account.id === hand.players[hand.result.outcomes.indexOf('win')].playerId,
  );
  await tabs[winner].getByText('You have been moved to the final table.').waitFor();
  expect((await records[winner]())[5]).toMatch(/You win/);
});

test('the winner of a knockout is told so at the table', async () => {
  const players = await startKnockout(['Ada', 'Bo']);
  const tabs = await Promise.all(players.map(({ path, client }) => open(TINY, path, client)));
  await Promise.all(tabs.map((tab) => felt(tab).waitFor()));
  club.room.stackDeck('AS KS AH KH  2C 7D 9C 3D 4H');
  await playAllIn(players);
  await eventually(async () => {
    const said = await Promise.all(tabs.map((tab) => dock(tab).textContent()));
    expect(said.map((text) => /You came first!|That was the last hand/.exec(text)?.[0]).sort()).toEqual([
      'That was the last hand',
      'You came first!',
    ]);
  });
});

test('a tab adds its seed to a contest’s hand before it gets ready', async () => {
  const [ada, bo] = await guests(club.room.url, ['Ada', 'Bo'], clients);
  const contest = await ada.createContest({ game: 'holdem', format: 'knockout' });
  const [entry] = await Promise.all([ada, bo].map((player) => player.enterContest(contest.code)));
  await contest.start();
  const { me } = await entry.until((state) => state.me.tableId);
  const table = await ada.watch(me.tableId);
  const seeded = table.until(() => table.seat.seed);
  await open(TINY, `/c/${contest.code}`, ada);
  const { seats } = await seeded;
  expect(seats.filter((seat) => seat?.seed)).toMatchObject([{ playerId: me.playerId, ready: false }]);
});

test('the loser of a knockout of two is offered a way back, and the winner is told why the table waits', async () => {
  const [owner, ...players] = await guests(club.room.url, ['Host', 'Ada', 'Bo'], clients);
  const contest = await owner.createContest({ game: 'holdem', format: 'knockout', reentries: 1 });
  const entered = await Promise.all(players.map((player) => player.enterContest(contest.code)));
  await contest.start();
  const { tables } = await contest.until((state) => state.tables[0]);
  const tabs = await Promise.all(players.map((player) => open(TINY, `/c/${contest.code}`, player)));
  const seats = await Promise.all(players.map((player) => player.watch(tables[0].tableId)));
  await Promise.all(tabs.map((tab) => felt(tab).waitFor()));
  for (let isOver = false; !isOver;) {
    await Promise.all(seats.map((table) => table.playHand(allIn)));
    isOver = seats.some((table) => !table.seat);
  }
  const states = await Promise.all(entered.map((each) => each.until(({ lastCallAt }) => lastCallAt)));
  const [loser, winner] = states[0].me.chips === 0 ? tabs : tabs.toReversed();
  // The pause keeps a slow machine from running out the time to come back.
  await contest.pause();
  await winner.getByText(/^Ends in/).waitFor();
  await button(loser, 'Come back in').waitFor();
  await look({ 'last-call-loser': loser, 'last-call-winner': winner });
  await button(loser, 'Come back in').click();
  await contest.resume();
  await winner.getByText('2 left').waitFor();
  await felt(loser).waitFor();
}, 90_000);
