import { skipAhead } from '../faults/support.js';
import { eventually } from '../support/eventually.js';
import { layoutFaults, photograph } from './screens.js';
import { expectAccessible, openTab, PHONE } from './support.js';
import {
  action,
  dock,
  felt,
  openFromMenu,
  press,
  seat,
  untilLive,
  untilSaid,
  useCardRoom,
} from './table-support.js';

const club = useCardRoom();
const EVENING = { game: 'highlow', dealer: 'players', private: true, waitForHost: true, name: 'Friday' };
const SMALL_SCREENS = [
  [320, 568],
  [568, 320],
  [844, 390],
];

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const phone = async (url) => openTab(await club.chromium.newProfile({ viewport: PHONE }), url);

async function giveName(tab, name) {
  await tab.getByLabel('Your name').fill(name);
  await button(tab, 'Play as a guest').click();
}

/** Moves the room's clock on, and waits until the server goes by it. */
async function timePasses(ms) {
  const { node } = club.room.server;
  const then = node.clock.now() + ms;
  await skipAhead(club.room, ms);
  await eventually(() => expect(node.clock.now()).toBeGreaterThanOrEqual(then));
}

async function expectToFit(tab, moment) {
  for (const [width, height] of SMALL_SCREENS) {
    await tab.setViewportSize({ width, height });
    await photograph(tab, `${moment}-${width}x${height}`);
    await eventually(async () =>
      expect({ moment, width, faults: await layoutFaults(tab) }).toEqual({ moment, width, faults: [] }),
    );
  }
}

test('friends arrive one by one over a minute, and the host’s Start deals all five in', async () => {
  const twin = 'Bartholomew Featherstone';
  const friends = [twin, "Siobhán O'Shaughnessy 😀", twin, 'אלכסנדרה בן דוד הגדולה 2'];
  const names = ['Maximiliana von Müller', ...friends.with(2, `${twin} (2)`)];
  const host = await phone(club.room.url);
  await button(host, /^Host a table/).click();
  await host
    .getByRole('dialog')
    .getByRole('radio', { name: /HighLow/ })
    .check();
  await button(host, 'Open the table').click();
  await giveName(host, names[0]);
  const link = await host.getByLabel('Link', { exact: true }).inputValue();
  await button(host, 'Close').click();
  await untilSaid(host, 'A hand takes two players');
  const { pathname, hash } = new URL(link);
  const table = await (await club.room.connect()).watch(pathname.split('/')[2], { invite: hash.slice(1) });

  const tabs = [host];
  for (const name of friends) {
    await timePasses(15_000);
    const tab = await phone(link);
    await press(tab, 'Take a seat');
    await button(tab.getByRole('dialog'), 'Take a seat').click();
    await giveName(tab, name);
    await untilSaid(tab, 'Waiting for the host to start');
    tabs.push(tab);
    for (const each of tabs) await seat(each, names[tabs.length - 1]).waitFor();
    expect(table.view.hand).toBeNull();
  }
  await expectAccessible(host);
  await expectToFit(host, 'gathered');
  await expectToFit(tabs[3], 'waiting');

  await press(host, 'Start');
  const { hand } = await table.until((view) => view.hand);
  expect(hand.players.map(({ name }) => name)).toEqual([...names.slice(1), names[0]]);
  await seat(tabs[1], names[0]).getByRole('img', { name: 'Dealer' }).waitFor();
  for (;;) {
    const { turn, round, result, players } = table.view.hand;
    if (result) break;
    const tab = tabs[players[turn.positions[0]].seat];
    await dock(tab)
      .and(tab.locator(`[data-turn="${turn.id}"]`))
      .waitFor();
    if (round === 4 && turn.choices[0].move === 'call') await expectToFit(tab, 'last-bet');
    await press(tab, /^(Bet|Follow) 1$/);
    await table.until((view) => view.hand.turn?.id !== turn.id);
  }
  for (const tab of tabs) await untilSaid(tab, 'Verified');
  await expectToFit(host, 'showdown');

  await host.goto(`${club.room.url}/hands/${hand.id}`);
  await felt(host).waitFor();
  await host.keyboard.press('End');
  await seat(host, names[0]).getByRole('img', { name: 'Dealer' }).waitFor();
  await expectToFit(host, 'replay');
}, 120_000);

test('a friend starts once the host has been offline for two minutes', async () => {
  const [ann, bob] = await club.seatPlayers(EVENING, { ann: 100, bob: 100 });
  const tab = await club.visit(bob, { viewport: PHONE });
  ann.client.close();
  await untilSaid(tab, /The host is offline. You can start in [12]:\d\d/);
  await timePasses(120_000);
  await untilSaid(tab, 'The host is away');
  await press(tab, 'Start');
  expect((await bob.table.until((view) => view.hand)).hand.players).toHaveLength(2);
});

test('the host removes a spectator and replaces the invitation, and finds the table again', async () => {
  const [ann, bob] = await club.seatPlayers(EVENING, { ann: 100, bob: 100 });
  const { token } = await club.room.connect((await club.room.addPlayer('pest')).login);
  const [host, friend, pest] = await Promise.all(
    [ann, bob, { token, path: ann.path }].map((visitor) => club.visit(visitor, { viewport: PHONE })),
  );
  const oldLink = pest.url();
  await openFromMenu(host, 'Host controls');
  await button(host, 'Remove: pest').click();
  await button(host, 'Yes, remove: pest').click();
  const told = pest.getByRole('heading', { name: 'The host has removed you' });
  await told.waitFor();
  await pest.reload();
  await told.waitFor();
  await photograph(pest, 'removed');
  await friend.getByText('The host has removed pest.').first().waitFor();

  await host.getByText('still has the link').waitFor();
  await expectAccessible(host);
  await photograph(host, 'offer');
  await button(host, 'Replace the invitation').click();
  await host.getByText('This is the new link.').waitFor();
  await photograph(host, 'new-link');
  const link = await host.getByLabel('Link', { exact: true }).inputValue();
  expect(link).not.toBe(oldLink);
  await friend.waitForURL(link);
  await seat(friend, 'bob (you)').waitFor();
  await told.waitFor();
  await (await phone(oldLink)).getByRole('heading', { name: 'No table here' }).waitFor();

  // The way back from the lobby carries the invitation, so that leaving a seat does not lose the table.
  await friend.goto(club.room.url);
  await friend.getByRole('link', { name: 'Return to Friday' }).click();
  await press(friend, 'Leave');
  await untilLive(friend, 'Take a seat');
  await friend.reload();
  await action(friend, 'Take a seat').waitFor();
  await ann.table.leave();
  await host.goto(club.room.url);
  await host.getByRole('link', { name: 'Return to Friday' }).click();
  expect(host.url()).toBe(link);
});

test('a double tap on “Yes, remove” presses nothing on the row that slides under the finger', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 100, bob: 100, cy: 100 });
  const host = await club.visit(players[0]);
  await button(host, 'Host controls').click();
  await button(host, 'Remove: bob').click();
  const { x, y, width, height } = await button(host, 'Yes, remove: bob').boundingBox();
  await button(host, 'Yes, remove: bob').click();
  await button(host, 'Yes, remove: bob').waitFor({ state: 'detached' });
  await host.mouse.click(x + width - 4, y + height / 2);
  await button(host, 'Add a bot').click();
  const { host: still } = await players[0].table.until(({ seats }) => seats[1]?.bot);
  expect(still.name).toBe('ann');
});
