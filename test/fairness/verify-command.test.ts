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

async function verify(content) {
  const file = join(folder, 'hand.json');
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
    () => '{"format": 3}',
    'It is in format 3, and this Baize reads up to format 2. Use a newer Baize.',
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
