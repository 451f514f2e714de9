import { boldly, guests, named, read } from '../contests/support.js';
import { eventually } from '../support/eventually.js';
import { layoutFaults, photograph } from './screens.js';
import { expectAccessible, openTab, PHONE } from './support.js';
import { felt, LAPTOP, press, untilSaid, useCardRoom } from './table-support.js';

// Hands wait for everyone to be ready, however long a slow machine takes over its pictures.
const club = useCardRoom({ contestBreakMs: 1, messagesPerSecond: 1000, nextHandPauseMs: 120_000 });
const clients = [];
afterEach(() => clients.splice(0).forEach((client) => client.close()));

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const untilHeading = (tab, name) => tab.getByRole('heading', { name }).first().waitFor();
const open = async (viewport, path = '', visitor = undefined) =>
  openTab(await club.chromium.newProfile({ viewport }), club.room.url + path, visitor);

async function look(tab, name) {
  await photograph(tab, `contest-${name}`);
  await expectAccessible(tab);
}

async function playHand(tab, round) {
  await tab.getByText(`Round ${round} of 2`).first().waitFor();
  for (const name of ['I’m ready', 'Stake 1', 'Stand']) await press(tab, name);
}

test('a host, a projector and a pupil on a phone go from the form to the results and on to the next', async () => {
  const { url } = club.room;
  const host = await open(LAPTOP, '', await club.room.addPlayer('teacher'));
  await button(host, 'Host a contest').click();
  await host
    .getByRole('dialog')
    .getByRole('radio', { name: /Pontoon/ })
    .check();
  await host.getByRole('radio', { name: 'In rounds' }).check();
  await host.getByLabel('Rounds', { exact: true }).fill('21');
  await host.getByText('A contest has 1 to 20 rounds.').waitFor();
  await host.getByLabel('Rounds', { exact: true }).fill('2');
  await host.getByLabel('Hands a round').fill('1');
  await host.getByText(/About \d+ minutes?/).waitFor();
  await button(host, 'Create the contest').click();
  await untilHeading(host, 'Invite your players');
  const code = new URL(host.url()).pathname.split('/')[2];

  const projector = await open({ width: 1024, height: 576 }, `/c/${code}/projector`);
  const pupil = await open(PHONE);
  await pupil.getByLabel('Contest code').fill('2222 2222');
  await button(pupil, 'Join').click();
  await pupil
    .getByRole('alert')
    .getByText(/no contest/i)
    .waitFor();
  await pupil.getByLabel('Contest code').fill(`${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase());
  await button(pupil, 'Join').click();
  await pupil.getByLabel('Your name').fill('=Mary O’Brien');
  await button(pupil, 'Enter').click();
  await untilHeading(pupil, /You’re in/);
  await projector.getByText('=Mary O’Brien').waitFor();

  const others = await guests(url, named(5), clients);
  const entered = await Promise.all(others.map((other) => other.enterContest(code)));
  await untilHeading(host, '6 entrants so far');
  for (const [name, tab] of Object.entries({ host, projector, pupil })) await look(tab, `waiting-${name}`);

  // At both tables of both rounds, all three lose to the dealer's 19, and the pupil stakes the least.
  for (let hand = 0; hand < 4; hand++) club.room.stackDeck('2H 3H 4H TC 2S 3S 4S 9D');
  // Someone who has wandered off is fetched.
  await pupil.getByRole('banner').getByRole('link', { name: 'Leaders' }).click();
  await pupil.getByRole('link', { name: 'Back to the contest' }).waitFor();
  await button(host, 'Start the contest').click();
  const played = Promise.all(entered.map((contest) => contest.play(boldly)));
  await untilSaid(pupil, /You are at table/);
  await pupil.reload();
  await felt(projector).waitFor();
  await host
    .getByRole('link', { name: /Watch Table/ })
    .first()
    .waitFor();
  for (const [name, tab] of Object.entries({ host, projector })) await look(tab, `playing-${name}`);
  await playHand(pupil, 1);
  await playHand(pupil, 2);
  await played;

  await pupil.getByRole('region', { name: 'Final standings' }).waitFor();
  await untilHeading(pupil, 'You came first!');
  await projector.getByText('Final standings').waitFor();
  for (const [name, tab] of Object.entries({ projector, pupil })) await look(tab, `results-${name}`);
  const { standings } = await read(url, code);
  const shown = pupil.getByRole('region', { name: 'Final standings' }).locator('bdi');
  expect(await shown.allTextContents()).toEqual(standings.map(({ name }) => name));
  const csv = await pupil.getByRole('link', { name: 'Download CSV' }).getAttribute('href');
  expect(await (await fetch(url + csv)).text()).toContain(",'=Mary O’Brien,");

  await button(host, 'Again with the same settings').click();
  await untilHeading(host, 'Invite your players');
  await projector.waitForURL(`${host.url()}/projector`);
  await pupil.getByRole('link', { name: 'Go to the next contest' }).click();
  await pupil.getByRole('button', { name: /^Enter as/ }).click();
  await pupil.getByRole('heading', { name: 'The series after 1 contest' }).waitFor();

  // Calling it off takes everyone back to the results that they came from.
  await button(host, 'Call it off').click();
  await button(host.getByRole('dialog'), 'Call it off').click();
  await button(host, 'Again with the same settings').waitFor();
  await projector.getByRole('list', { name: 'Podium' }).waitFor();
  await untilHeading(pupil, 'You came first!');
  await pupil.getByText(/called off/).waitFor();
  await pupil.getByRole('link', { name: 'Round 2' }).click();
  await pupil.getByRole('link', { name: 'Hand 1' }).first().click();
  await felt(pupil).getByText('=Mary O’Brien').first().waitFor();
}, 120_000);

test('an entrant on a small phone sees the time left, and is told of a pause and of their removal', async () => {
  const [host, ada, ...others] = await guests(club.room.url, ['Host', 'Ada', 'Bob', 'Cy'], clients);
  const contest = await host.createContest({ game: 'highlow', minutes: 30 });
  for (const entrant of [ada, ...others]) await entrant.enterContest(contest.code);
  const tab = await open(PHONE, `/c/${contest.code.toLowerCase()}`, ada);
  await untilHeading(tab, /You’re in/);
  await contest.start();
  await contest.pause();
  await untilSaid(tab, 'The contest is paused');
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await tab.setViewportSize({ width, height });
    await eventually(async () => expect(await layoutFaults(tab)).toEqual([]));
    const isWhole = (timer) => timer.parentElement.scrollWidth <= timer.parentElement.clientWidth;
    expect(await tab.getByRole('timer').filter({ hasText: 'left' }).evaluate(isWhole)).toBe(true);
    await photograph(tab, `contest-paused-${width}`);
  }
  await contest.remove(ada.state.account.id);
  await untilHeading(tab, 'The host has removed you');
  await tab.reload();
  await untilHeading(tab, 'The host has removed you');
});

test('a double tap starts, pauses or adds a bot once, and ending early makes the hand in play the last', async () => {
  const [owner, ada] = await guests(club.room.url, ['Host', 'Ada'], clients);
  const contest = await owner.createContest({ game: 'highlow', turnSeconds: 300 });
  await ada.enterContest(contest.code);
  const host = await open(LAPTOP, `/c/${contest.code}`, owner);
  const entrant = await open(PHONE, `/c/${contest.code}`, ada);
  await host.clock.install();
  /** The second tap comes once the room has answered the first, at whatever is then in that place. */
  async function doubleTap(name, isObeyed) {
    const pressed = button(host, name).and(host.locator('[aria-disabled=false]'));
    // This waits until the button has stopped moving, and brings it into view.
    await pressed.hover();
    const { x, y, width, height } = await pressed.boundingBox();
    const tap = () => host.mouse.click(x + width / 2, y + height / 2);
    // The page's clock stands still between the taps, however slow this machine is.
    await host.clock.pauseAt((await host.evaluate(() => Date.now())) + 5000);
    await tap();
    await contest.until(isObeyed);
    await tap();
    await host.clock.resume();
    await host
      .getByRole('group', { name: 'Host controls' })
      .locator('[aria-disabled=true]')
      .waitFor({ state: 'detached' });
    expect(isObeyed(await read(club.room.url, contest.code))).toBe(true);
  }
  await contest.addBot();
  await untilHeading(host, '2 entrants so far');
  await doubleTap('Add a bot', ({ bots }) => bots === 2);
  await contest.start();
  await doubleTap('Pause', ({ pausedAt }) => pausedAt !== null);
  await doubleTap('Resume', ({ pausedAt }) => pausedAt === null);

  await press(entrant, 'I’m ready');
  await entrant.getByText('Hand 1 of 9').waitFor();
  await contest.end();
  await entrant.getByText('Last hand').first().waitFor();
  await entrant.getByText(/ended .*early/).waitFor();
});
