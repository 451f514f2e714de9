import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { handText } from '@baize/rules';
import { jest } from '@jest/globals';
import { Command } from 'commander';
import { addVerifyCommand } from '../../packages/cli/src/verify.js';
import { startRoom } from '../support/room.js';

let folder;
let served;
const record = () => JSON.parse(served);

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'baize-verify-'));
  const room = await startRoom();
  try {
    await room.addPlayer('Zoë');
    const table = await (await room.connect('Zoë')).createTable({ game: 'pontoon' });
    await table.sit();
    const { id } = await table.playHand(({ hand }) =>
      hand.round ? { move: 'stand' } : { move: 'stake', amount: 10 },
    );
    served = await (await fetch(`${room.url}/api/hands/${id}`)).text();
  } finally {
    await room.stop();
  }
});
afterAll(() => rm(folder, { recursive: true }));

async function run(file) {
  const log = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  try {
    const program = new Command();
    addVerifyCommand(program);
    await program.parseAsync(['verify', file], { from: 'user' });
    return { code: process.exitCode ?? 0, output: log.mock.calls.join('\n') };
  } finally {
    process.exitCode = undefined;
    log.mockRestore();
  }
}

async function verify(content, name = 'hand.json') {
  const file = join(folder, name);
  await writeFile(file, content);
  return run(file);
}

const changed = (change) => () => {
  const hand = record();
  change(hand);
  return JSON.stringify(hand);
};
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['as served', () => served],
  ['indented, with Windows line ends', () => JSON.stringify(record(), null, 2).replaceAll('\n', '\r\n')],
  ['with a byte order mark', () => `\ufeff${served}`],
  ['as UTF-16', () => utf16(`\ufeff${served}`)],
  ['as UTF-16 without a mark', () => utf16(served)],
  ['as big-endian UTF-16', () => utf16(`\ufeff${served}`).swap16()],
  ['with a field from a later version', changed((hand) => (hand.weather = 'fine'))],
])('a record %s is verified', async (_, content) => {
  const { code, output } = await verify(content());
  expect(code).toBe(0);
  expect(output).toMatch(/^Hand 1 of Pontoon at ".*" is verified\./);
  expect(output).toContain(`Commitment ${record().commitment}\n  Seed of Zoë: ${record().clientSeeds[0]}`);
});

test.each([
  [
    'a changed card',
    changed(({ cards }) => (cards[0] = cards[0] === 'AS' ? 'KS' : 'AS')),
    'Card 1 is recorded as',
  ],
  [
    'a changed server seed',
    changed((hand) => (hand.serverSeed = '0'.repeat(64))),
    'does not match the commitment',
  ],
  ['a changed client seed', changed((hand) => (hand.clientSeeds = ['0'.repeat(32)])), 'but the seeds give'],
  [
    'a changed bet',
    changed(({ steps }) => (steps[0].amount = 11)),
    "Zoë's stake: the record says 10, but the rules give 11.",
  ],
  [
    'a changed payout',
    changed(({ players }) => (players[0].payout = 77)),
    "Zoë's payout: the record says 77, but the rules give",
  ],
  [
    'a card that is none',
    changed(({ cards }) => (cards[1] = '10S')),
    'cards[1] must be a card such as AD or TS.',
  ],
  ['a missing field', changed((hand) => delete hand.commitment), 'commitment must be present.'],
  [
    'a number in quotes',
    changed(({ players }) => (players[0].stake = '10')),
    'players[0].stake is not valid',
  ],
  [
    'a step of two kinds',
    changed(({ steps }) => (steps[0].chips = 5)),
    'steps[0] must be a position with a move, or',
  ],
  [
    'a newer format',
    () => '{"format": 4}',
    'It is in format 4, and this Baize reads up to format 3. Use a newer Baize.',
  ],
  ['a list of hands', () => '{"hands": []}', 'It has no format number.'],
  ['a hand as text', () => handText(record()), 'It is not JSON. Download the hand as JSON'],
  ['half a file', () => served.slice(0, 200), 'Its JSON is broken or cut short'],
  ['nothing', () => '', 'It is empty.'],
])('%s exits 1 and says why', async (_, content, reason) => {
  expect(await verify(content())).toEqual({ code: 1, output: expect.stringContaining(reason) });
});

test('a file that cannot be read is named, with the cause', async () => {
  await expect(run(join(folder, 'gone.json'))).rejects.toThrow(/gone\.json: no such file or directory/);
  await expect(verify(' '.repeat(5_000_000))).rejects.toThrow(/far too large/);
});

test.each([
  ['a name', changed((hand) => (hand.tableName = hand.players[0].name = '\u001b[2J\r\nforged'))],
  [
    'a name in a problem',
    changed(({ players }) => Object.assign(players[0], { name: '\u001b[2J\r\nforged', stake: 1 })),
  ],
  ['broken JSON', () => '[\u001b[2J\r\nforged'],
])('%s sends no control code and starts no line', async (_, content) => {
  const { output } = await verify(content());
  expect(output).toContain('\ufffd[2J\ufffd\ufffdforged');
  expect(output.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

describe('a PHH file', () => {
  const HAND = `variant = 'NT' # Heads-up.
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [40, 40]
actions = ['d dh p1 ????', 'd dh p2 7d2c', 'p2 cbr 6', 'p1 f']
finishing_stacks = [38, 42]
`;
  const WRONG = HAND.replace('cbr 6', 'cbr 3');

  test.each([
    ['hand.phh', HAND, '1 hand is verified.'],
    ['hand.txt', utf16(`\ufeff${HAND.replaceAll('\n', '\r\n')}`), '1 hand is verified.'],
    ['hands.phhs', `[1]\n${HAND}[2]\n${HAND}`, '2 hands are verified.'],
    ['hand.phh', HAND.replace(/, 'p1 f'[^]*/, ']'), '1 hand stops before its end.'],
  ])('%s is verified', async (name, content, line) =>
    expect(await verify(content, name)).toEqual({ code: 0, output: expect.stringContaining(line) }),
  );

  test.each([
    [
      `[1]\n${HAND}[2]\n${WRONG}[3]\n${WRONG}`,
      /^Hand \[2\].*\n {2}Action 3, "p2 cbr 3", is illegal.*\n {2}1 more hand fails/,
    ],
    [HAND.replace('42', '43'), /gives p2 43, but the rules give 42/],
    [HAND.slice(0, 130), /TOML is broken or cut short at line 6/],
    ['# Nothing yet.', /It holds no hand/],
    [HAND.replace('p1 f', 'p1 \u200b'), /Action 4/],
  ])('that does not hold exits 1 and says why (%#)', async (content, reason) =>
    expect(await verify(content, 'hands.phhs')).toEqual({ code: 1, output: expect.stringMatching(reason) }),
  );

  test('is refused past its limit', () =>
    expect(verify(Buffer.alloc(2 ** 26 + 1), 'hands.phhs')).rejects.toThrow('the limit is 64 MB'));
});
