import { eventually } from '../support/eventually.js';
import { startProxy } from '../support/proxy.js';
import { layoutFaults } from './screens.js';
import { expectAccessible, openTab, PHONE } from './support.js';
import {
  action,
  deal,
  dock,
  openFromMenu,
  press,
  untilLive,
  untilSaid,
  useCardRoom,
} from './table-support.js';

const club = useCardRoom();
let proxy;
beforeEach(async () => (proxy = await startProxy(club.room.url)));
afterEach(() => proxy.stop());

/** Ann holds 20 and is to play, and bob 17, against the dealer’s 19. */
async function annToPlay() {
  const players = await club.seatPlayers(
    { game: 'pontoon', name: 'Friday', private: true },
    { ann: 100, bob: 100 },
  );
  await deal(club.room, players, 'TH 9H TC KS 8S 9D');
  for (const { table } of players) await table.move({ move: 'stake', amount: 5 });
  const tab = await club.visit(players[0], { url: proxy.url, viewport: PHONE });
  await untilLive(tab, 'Stand');
  return { tab, ann: players[0].table, bob: players[1].table };
}

test('offline the clock shows no time and no button is covered, and a missed hand’s end is told afterwards', async () => {
  const { tab, ann, bob } = await annToPlay();
  const place = await action(tab, 'Stand').boundingBox();
  proxy.down();
  await tab.getByText('You are offline').waitFor();
  await dock(tab).getByRole('timer', { name: 'Time left is not known' }).waitFor();
  expect(await layoutFaults(tab)).toEqual([]);
  expect(await action(tab, 'Stand').boundingBox()).toEqual(place);

  await Promise.all([ann, bob].map((table) => table.playHand(() => ({ move: 'stand' }))));
  await ann.sitOut();
  await bob.ready();
  proxy.up();
  await untilSaid(tab, 'You are sitting out');
  await press(tab, /^Hand 1, earlier: You win 5/);
  await tab.getByRole('dialog').getByText('20 beats the dealer’s 19').waitFor();
});

test('someone who walks off to the lobby is called back for their turn, through a reload', async () => {
  const { tab, ann, bob } = await annToPlay();
  await tab.getByRole('link', { name: 'Lobby' }).click();
  await tab.reload();
  const notices = tab.getByRole('complementary', { name: 'Notices' });
  await notices.getByText('Your turn at').waitFor();
  await eventually(async () => expect(await tab.title()).toBe('● Your turn · Lobby · Baize'));
  await expectAccessible(tab);
  await notices.getByRole('link', { name: 'Back to the table' }).click();
  expect(new URL(tab.url()).hash).toBe(`#${ann.state.invite}`);
  await press(tab, 'Stand');

  await tab.getByRole('link', { name: 'Rules' }).click();
  await notices.getByText('You are playing at').waitFor();
  await bob.playHand(() => ({ move: 'stand' }));
  await notices.getByRole('link').waitFor({ state: 'detached' });
  await bob.ready();
  await ann.sitOut();
  await bob.until(({ hand }) => hand.number === 2);
  await tab.goBack();
  await untilSaid(tab, 'You win 5');
});

test('sitting out during a hand can be taken back, in time for the next', async () => {
  const { tab, ann, bob } = await annToPlay();
  await press(tab, 'Stand');
  await openFromMenu(tab, 'Sit out');
  await press(tab, 'Keep playing');
  await bob.playHand(() => ({ move: 'stand' }));
  await ann.until(() => ann.seat.ready);
  await bob.ready();
  expect(bob.view.hand.players.map(({ name }) => name)).toEqual(['ann', 'bob', 'Dealer']);
});

test('a refill that is not yet open counts down, whatever time the device keeps', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 0 });
  await players[0].client.request('POST /api/me/refill', {});
  await club.room.grant('ann', -100);
  const profile = await club.chromium.newProfile({ viewport: PHONE });
  await profile.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() - 3_600_000;
  });
  const tab = await club.visit(players[0], { profile });
  await action(tab, /^Refill in 4:\d\d$/)
    .and(tab.locator('[aria-disabled=true]'))
    .waitFor();
});

test('the page names a proxy that drops upgrades', async () => {
  proxy.treatUpgrades('strip');
  const tab = await openTab(await club.chromium.newProfile({ viewport: PHONE }), proxy.url);
  await tab.getByText('A proxy or firewall may be dropping upgrades.').waitFor();
});
