import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simulate, verifyRecord } from '@baize/rules';
import { eventually } from '../support/eventually.js';
import { baizeOnTerminal } from '../terminal/support.js';
import { baize, BUILT, FOLLOW, folder, MODULE, moduleBot, PYTHON, saved, shellBot } from './support.js';

async function report(...args) {
  const { code, stdout, stderr } = await baize('simulate', ...args, '--json');
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}

// The answers come from a separate model of each game.
test.concurrent.each([
  ['highlow', 'bet 1 and always follow', moduleBot('follower', FOLLOW), 0.2, 0.55],
  ['pontoon', 'hit below 16', MODULE, -0.056, 0.024],
])('alone at %s, "%s" makes what it is known to', async (game, _, bot, known, precision) => {
  const [low, high] = (await report(game, bot, '--hands', 8000, '--seed', 1)).bots[0].interval;
  expect([low < known, known < high, high - low < 2 * precision]).toEqual([true, true, true]);
});

test.concurrent.each(['pontoon', 'highlow', 'holdem'])(
  'the JavaScript and Python examples play alike, and tie exactly: %s',
  async (game) => {
    const { bots } = await report(game, MODULE, PYTHON, '--hands', 200, '--seed', 1);
    expect(bots[0].decisions).toBeGreaterThan(100);
    expect(bots[1]).toEqual({ ...bots[0], name: PYTHON });
  },
);

test.concurrent(
  'a module plays alike as written, as CommonJS, and as compiled to that, under any package.json',
  async () => {
    for (const type of ['commonjs', 'module']) saved(`${type}/package.json`, JSON.stringify({ type }));
    saved('module/part.js', `module.exports = ${FOLLOW}`);
    const forms = [
      moduleBot('written', FOLLOW),
      saved('common.cjs', `module.exports = ${FOLLOW}`),
      saved('commonjs/written.js', `export default ${FOLLOW}`),
      saved(
        'module/compiled.js',
        `Object.defineProperty(exports, '__esModule', { value: true }); exports.default = require('./part.js');`,
      ),
      saved('compiled.cjs', `exports.__esModule = true; exports.default = ${FOLLOW}`),
    ];
    const { bots } = await report('highlow', ...forms, '--hands', 30, '--seed', 1);
    expect(bots).toEqual(forms.map((name) => ({ ...bots[0], name })));
  },
);

test.concurrent('the flags are the options of the function, and hands are whole deals', async () => {
  const flags =
    '--min-bet 2 --max-bet 20 --dealer-bet 5 --decks 2 --carry-over --stack 30 --hands 99 --seed a';
  const table = { minBet: 2, maxBet: 20, dealerBet: 5, decks: 2, carryOver: true, stack: 30 };
  const expected = await simulate({
    game: 'highlow',
    bots: ['builtin', 'random'],
    ...table,
    hands: 100,
    seed: 'a',
  });
  expect(await report('highlow', 'builtin', 'random', ...flags.split(' '))).toEqual({
    ...expected,
    seed: 'a',
  });
});

test.concurrent('the seed that it prints repeats a run, even of a module that uses Math.random', async () => {
  const gambler = moduleBot(
    'gambler',
    '({ choices: [{ move, max }] }) => ({ move, amount: max && Math.ceil(Math.random() * max) })',
  );
  const first = await report('highlow', gambler, '--hands', 50);
  expect(await report('highlow', gambler, '--hands', 50, '--seed', first.seed)).toEqual(first);
});

test.concurrent('records verify, add up to the report, and are never written over', async () => {
  const records = join(folder, 'records');
  const run = [
    'highlow',
    MODULE,
    'random',
    '--dealer',
    'players',
    '--hands',
    10,
    '--seed',
    1,
    '--records',
    records,
  ];
  const { bots } = await report(...run);

  const hands = readdirSync(records).map((name) => JSON.parse(readFileSync(join(records, name), 'utf8')));
  expect(hands.map((hand) => verifyRecord(hand).problems)).toEqual(Array(10).fill([]));
  const own = hands.map(({ players }) => players.find(({ name }) => name === MODULE));
  expect(own.reduce((sum, { payout, stake }) => sum + payout - stake, 0) / 10).toBe(bots[0].mean);
  expect(await baize('verify', join(records, 'hand-10.json'))).toMatchObject({ code: 0 });
  expect(await baize('simulate', ...run)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('earlier run'),
  });
});

test.concurrent('what a module prints stays out of the report', async () => {
  const chatty = moduleBot('chatty', `(decision) => (console.log('thinking'), (${FOLLOW})(decision))`);
  const { stdout, stderr } = await baize('simulate', 'highlow', chatty, '--hands', 5, '--json');
  expect([JSON.parse(stdout).hands, stderr]).toEqual([5, expect.stringMatching(/^(thinking\n)+$/)]);
});

test.concurrent("the manual's first run prints what the manual shows", async () => {
  const [, line, shown] = /```console\n\$ npx baize (.*)\n([^]*?)```/.exec(
    readFileSync('docs/bots.md', 'utf8'),
  );
  expect(await baize(...line.split(' '))).toEqual({ code: 0, stdout: shown, stderr: '' });
});

/** It passes twice, and then does this. */
const afterTwoHands = (name, fault) =>
  moduleBot(name, `({ hand }) => { if (hand.number < 3) return { move: 'pass' }; ${fault} }`);
const programAfterTwoHands = (name, fault) =>
  shellBot(name, `for n in 1 2; do read -r _; echo '{"move":"pass"}'; done; read -r _; ${fault}`);

test.concurrent.each([
  ['throws', afterTwoHands('throws', 'hand.no.such'), /TypeError.*\n.*throws\.mjs:1/],
  ['loops for ever', afterTwoHands('loops', 'for (;;);'), /no answer within 1 s/],
  ['waits for ever', afterTwoHands('waits', 'return new Promise(() => {})'), /no answer within 1 s/],
  ['exits', afterTwoHands('exits', 'process.exit(0)'), /exited with code 0/],
  ['returns nothing', afterTwoHands('nothing', ''), /answered nothing/],
  [
    'bets too much',
    afterTwoHands('rash', "return { move: 'stake', amount: 101 }"),
    /101}, which is not allowed/,
  ],
  ['is a program that exits', programAfterTwoHands('exits', 'exit 3'), /exited with code 3/],
  [
    'is a program that prints rubbish',
    programAfterTwoHands('rubbish', "printf 'Hi\\033[2J\\n'"),
    /"Hi\P{Cc}*", which is not JSON/u,
  ],
  [
    'is a program that exits while its child holds its output',
    programAfterTwoHands('parent', 'sleep 60 & exit 7'),
    /exited with code 7/,
  ],
  [
    'is a program that prints what cannot be seen',
    programAfterTwoHands('unseen', `printf '{"move":\\302\\240"pass"}\\n'`),
    /"move":\\u00a0"pass"/,
  ],
  [
    'is a program that prints UTF-16',
    programAfterTwoHands('wide', `printf '{\\000"\\000m\\000\\n'`),
    /printed UTF-16/,
  ],
  ['is a program that floods', programAfterTwoHands('floods', 'exec cat /dev/zero'), /line of over 65536/],
  ['is a program with an illegal move', programAfterTwoHands('hits', `echo '{"move":"hit"}'`), /not allowed/],
])('a bot that %s ends the run with its name, the hand and what it was asked', async (_, bot, problem) => {
  const seconds = /no answer/.test(problem.source) ? 1 : 30;
  const { code, stdout, stderr } = await baize('simulate', 'pontoon', bot, '--turn-seconds', seconds);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toContain(`baize: ${bot} failed in hand 3: `);
  expect(stderr).toMatch(problem);
  expect(stderr).toMatch(/was asked to stake 1 to 100 or pass\.\n[^]*add --seed [0-9a-f]{32}\.\n$/);
});

test.concurrent('a program that hangs is named among others, and what it started is ended', async () => {
  const pidFile = join(folder, 'pid');
  const bot = shellBot('hangs', `sleep 60 & echo $! > '${pidFile}'; wait`);
  const { stderr } = await baize('simulate', 'pontoon', 'builtin', bot, 'random', '--turn-seconds', 1);
  expect(stderr).toContain(`${bot} failed in hand 1: It gave no answer within 1 s. A program must`);
  await eventually(() => expect(() => process.kill(Number(readFileSync(pidFile)), 0)).toThrow('ESRCH'));
});

test.concurrent.each([
  [['pontoon', saved('empty.mjs', '')], 1, 'default export is not a function'],
  [['pontoon', 'exec:./no-such-program'], 1, 'cannot be run: no such file'],
  [['pontoon', `exec:${saved('crlf.sh', '#!/bin/sh\r\n')}`], 1, 'Windows line ends'],
  [['pontoon', `exec:${saved('lost.py', '#!/no/python\n')}`], 1, '"/no/python", which is not there'],
  [['pontoon', `exec:${saved('plain.sh', '#!/bin/sh\n')}`], 1, 'chmod +x'],
  [['pontoon', saved('wide.mjs', Buffer.from('\ufeffexport {}', 'utf16le'))], 1, 'saved as UTF-16'],
  [['pontoon', saved('whole.mjs', `import '${saved('part.mjs', '\nlet let')}'`)], 1, 'part.mjs:2'],
  [['pontoon', 'exec:python bots\\bot.py'], 2, 'Write paths with /'],
  [['pontoon', 'exec:python3\u00a0bot.py'], 2, 'python3\\u00a0bot.py has'],
  [['pontoon', 'examples/bot.py'], 2, PYTHON],
  [['highlow', 'builtin', '--dealer', 'players'], 2, 'seats 2 to 5 players'],
])('simulate %j names the mistake', async (args, code, message) =>
  expect(await baize('simulate', ...args)).toEqual({
    code,
    stdout: '',
    stderr: expect.stringContaining(message),
  }),
);

test('a terminal gets a progress bar, and Ctrl-C stops the run', async () => {
  const args = ['simulate', 'pontoon', MODULE, '--hands', '100000000'];
  const run = await baizeOnTerminal(args, {}, [process.execPath, BUILT]);
  await eventually(() => expect(run.text).toMatch(/ [1-9]\d* of 100000000 hands/));
  run.press('\x03');
  expect((await run.exit).code).toBe(130);
});
