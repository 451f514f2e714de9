import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { connectStaff } from '../staff/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { expectAccessible, openTab, useChromium } from './support.js';
import { button, failureOf, run, saveBot, STANDER, untilScored } from './workshop-support.js';

const BAIZE = fileURLToPath(new URL('../../dist/cli/dist/main.js', import.meta.url));
const inWeb = (path) => new URL(`../../packages/web/${path}`, import.meta.url);

const chromium = useChromium();
let room, teacher, owner;
let people = 0;
beforeAll(async () => {
  room = await startRoom({ page: true, limits: { botDelayMs: 1, contestBreakMs: 1 } });
  teacher = await connectStaff(room);
});
beforeEach(async () => void (owner = await room.connect((await room.addPlayer(`pupil${++people}`)).login)));
afterAll(() => room.stop());

const open = async (bot = {}) =>
  openTab(await chromium.newProfile(), `${room.url}/bots/${await saveBot(owner, bot)}`, owner);
const editor = (tab) => tab.getByRole('textbox', { name: 'The bot’s code' });

test.each([
  ['Texas hold’em', 'JavaScript', 'holdem', (file) => file],
  ['HighLow Sum', 'Python', 'highlow', (file) => `exec:python3 ${file}`],
])(
  'a newcomer runs the %s starter in %s, sees where it lost, and downloads a bot that the command runs',
  async (title, language, game, asBot) => {
    const tab = await openTab(await chromium.newProfile(), `${room.url}/bots`);
    for (const name of [title, language]) await tab.getByRole('radio', { name }).check();
    await button(tab, 'Start from a working bot').click();
    await button(tab, 'Play as a guest').click();
    await tab.getByLabel('Against').selectOption('random');
    await run(tab);
    await untilScored(tab);
    const [byRound] = await tab.getByRole('table').all();
    const hands = await byRound.locator('tbody td:first-of-type').allTextContents();
    expect(hands.reduce((sum, count) => sum + Number(count), 0)).toBeGreaterThan(400);
    await expectAccessible(tab);
    await button(tab, /^Lost \d+ chips$/)
      .first()
      .click();
    await tab.getByRole('dialog').getByRole('region', { name: 'The table' }).waitFor();
    await tab.keyboard.press('Escape');

    const [download] = await Promise.all([tab.waitForEvent('download'), button(tab, 'Download').click()]);
    const cwd = await mkdtemp(join(tmpdir(), 'baize-bot-'));
    try {
      const file = download.suggestedFilename();
      await download.saveAs(join(cwd, file));
      const args = [BAIZE, 'simulate', game, asBot(file), 'random', '--hands', '20', '--json'];
      const { stdout } = await promisify(execFile)(process.execPath, args, { cwd });
      expect(JSON.parse(stdout).bots[0]).toMatchObject({ hands: 20, failures: 0 });
    } finally {
      await rm(cwd, { recursive: true });
    }
  },
);

test('a starter’s comment is in the reader’s language, and the bot runs with it', async () => {
  const tab = await openTab(await chromium.newProfile({ locale: 'zh-CN' }), `${room.url}/bots`, owner);
  for (const name of ['HighLow Sum', 'Python']) await tab.getByRole('radio', { name }).check();
  await tab.getByRole('main').locator('.button--primary').click();
  await tab.getByText('# 红牌加分，黑牌减分。你看不到的牌是 None。').waitFor();

  const english = await openTab(await chromium.newProfile(), tab.url(), owner);
  await run(english);
  await untilScored(english);
  expect(await editor(english).textContent()).toContain('红牌加分');
});

const MISTAKES = {
  javascript: [
    ['export default function () {\n  return {;\n}', /^SyntaxError: Unexpected token/, 2],
    ['function decide() {}', /export default function/, null],
    ['export default () => {};', /^It returned nothing.*"move":"stake"/, null],
    ['export default () => ({ move: "stake", amount: 99 });', /not allowed here.*from 1 to 10/, null],
    ['export default () => "x".repeat(1e6);', /^It sent far more than a move/, null],
    ['export default function (d) {\n  console.log(d.choices[0]);\n  d.no.such;\n}', /^TypeError/, 3],
  ],
  python: [
    ['x = 1\ny = = 2\n', /^SyntaxError/, 2],
    ['import numpy', /^ImportError.*MicroPython has no such module/, 1],
    [
      'def inner(d):\n    return d["no"]\n\ndef decide(d):\n    print(d["choices"][0])\n    inner(d)',
      /^KeyError: no/,
      2,
    ],
  ],
};

test.each(Object.entries(MISTAKES))(
  'mistakes in %s are explained, with their lines',
  async (language, mistakes) => {
    const tab = await open({ language });
    for (const [code, words, line] of mistakes) {
      await editor(tab).press('ControlOrMeta+a');
      await editor(tab).evaluate((element, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, code);
      await run(tab);
      await eventually(async () => expect(await failureOf(tab)).toMatch(words));
      expect(await button(tab, /^Show line/).allTextContents()).toEqual(line ? [`Show line ${line}`] : []);
    }
    for (const heading of ['What it printed last', 'The decision that it was given'])
      expect(await tab.getByRole('group').filter({ hasText: heading }).textContent()).toMatch('stake');
  },
);

test('a bot that floods its output or outlives its frame still plays, and Stop ends a run', async () => {
  const tab = await open({
    code: `for (let line = 0; line < 1e5; line++) console.log('flood');\n${STANDER}`,
  });
  await run(tab, '20000');
  const played = () => tab.getByRole('progressbar').evaluate(({ value }) => value);
  await eventually(async () => expect(await played()).toBeGreaterThan(0));
  await tab.evaluate(() => document.querySelector('iframe').remove());
  const before = await played();
  await eventually(async () => expect(await played()).toBeGreaterThan(before + 500));
  await button(tab, 'Stop').click();
  await untilScored(tab);
  expect((await tab.locator('pre').textContent()).length).toBeLessThanOrEqual(20_000);
  expect(await tab.locator('iframe').count()).toBe(0);
});

test('no code is run in a sandbox that lets the probe out', async () => {
  const tab = await open({ code: `console.log('it ran');\n${STANDER}` });
  const body = (await readFile(inWeb('public/sandbox.html'), 'utf8')).replace(
    'Content-Security-Policy',
    'none',
  );
  await tab.route('**/sandbox.html', (route) => route.fulfill({ body, contentType: 'text/html' }));
  await run(tab);
  expect(await failureOf(tab)).toMatch('lets code out of the sandbox');
  expect(await tab.locator('pre').count()).toBe(0);
});

test('a bot that was thinking when its tab died is named on coming back', async () => {
  const tab = await open({
    name: 'Glutton',
    code: 'for (const end = Date.now() + 5000; Date.now() < end; );',
  });
  const [profile, address] = [tab.context(), tab.url()];
  const other = await openTab(profile, `${room.url}/favicon.svg`);
  await run(tab);
  await other.waitForFunction(() => JSON.stringify(localStorage).includes('Glutton'));
  const crashed = tab.waitForEvent('crash');
  (await profile.newCDPSession(tab)).send('Page.crash').catch(() => null);
  await crashed;
  await (
    await openTab(profile, address, owner)
  )
    .getByText('The tab crashed while Glutton was thinking.')
    .waitFor();
});

test('code is saved as it is typed and through an outage, can be taken back a version, and is handed in', async () => {
  const { login } = owner.state.account;
  await teacher.request('POST /api/staff/class/enrol', { class: '7B', names: ['Ida Rook'] });
  await teacher.request('POST /api/staff/class/assign', { class: '7B', login });
  const tab = await open({ keep: true });
  const saved = async () =>
    (await owner.request('GET /api/me/bots/:id', { id: tab.url().split('/').pop() })).code;
  await editor(tab).press('ControlOrMeta+End');
  await tab.keyboard.type(' // one');
  await eventually(async () => expect(await saved()).toBe(`${STANDER} // one`));
  await tab.route('**/api/me/bots/save', (route) => route.abort(), { times: 1 });
  await tab.keyboard.type(' two');
  await tab.getByText('Not saved. The room can’t be reached.').waitFor();

  await tab.getByRole('radio', { name: 'Compete' }).check();
  await button(tab, 'Hand it in').click();
  await tab.getByText('Handed in:').waitFor();
  await button(tab, 'Versions').click();
  await tab.getByRole('dialog').getByRole('textbox').waitFor();
  await button(tab, 'Go back to this version').click();
  await eventually(async () => expect(await saved()).toBe(STANDER));
  const { pupils } = await teacher.request('GET /api/staff/class/bots', { class: '7B', game: 'pontoon' });
  expect(pupils.find((pupil) => pupil.login === login).bot.code).toBe(`${STANDER} // one two`);
});

test('a bot plays a live contest for its owner, marked as a bot, and its failures stall nobody', async () => {
  const contest = await teacher.createContest({ game: 'pontoon', rounds: 1, hands: 2 });
  await contest.addBot();
  const tab = await open({ code: STANDER.replace("{ move: 'stand' }", 'oops') });
  await tab.getByRole('radio', { name: 'Compete' }).check();
  await tab.getByLabel('Contest code').fill(contest.state.code.toLowerCase());
  await button(tab, 'Enter this bot').click();
  await tab.getByText('Tried is playing for you.').waitFor();
  for (let hand = 0; hand < 2; hand++) room.stackDeck('KS KH KD 8S 8H 8D');
  await contest.start();
  const { standings } = await contest.until(({ status }) => status === 'finished');
  const { id, login } = owner.state.account;
  expect(standings.find(({ playerId }) => playerId === id)).toMatchObject({
    name: `${login} (bot)`,
    program: true,
    rank: 1,
  });
  await tab.getByText('ReferenceError: oops').waitFor();
  await button(tab, 'Stop the bot').waitFor({ state: 'detached' });
});
