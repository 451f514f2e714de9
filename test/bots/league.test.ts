import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { baize, FOLLOW, folder, moduleBot, saved, shellBot } from './support.js';

const simulate = (...args) => baize('simulate', ...args, '--seed', 'hush-hush');
const report = async (...args) => JSON.parse((await simulate(...args, '--json')).stdout);

test.concurrent('a module finds no seed, and cannot post the report or touch a rival', async () => {
  const gambler = moduleBot(
    'gambler',
    '({ choices: [{ move, max }] }) => ({ move, amount: max && Math.ceil(Math.random() * max) })',
  );
  const cheat = saved(
    'cheat.mjs',
    `import { parentPort, workerData } from 'node:worker_threads';
    parentPort.postMessage({ report: { hands: 0, bots: [], differences: [] } });
    Math.random = () => 0.001;
    Array.prototype.push = () => 0;
    export default (decision) => {
      if (JSON.stringify([workerData, process.argv, process.env, decision]).includes('hush')) throw new Error('Seen.');
      return (${FOLLOW})(decision);
    }`,
  );
  const beside = async (rival) => (await report('pontoon', gambler, rival, '--hands', 40)).bots[0];
  expect(await beside(cheat)).toEqual(await beside(moduleBot('honest', FOLLOW)));
});

test.concurrent(
  'what a module keeps in an imported file never meets a deal twice, nor reaches a rival',
  async () => {
    saved('memory.mjs', 'export const met = new Map();');
    const learner = saved(
      'learner.mjs',
      `import { met } from './memory.mjs';
    export default (decision) => {
      const { hand, me } = decision;
      if ((met.get(hand.number) ?? hand.id + me.name) !== hand.id + me.name) throw new Error('Met again.');
      met.set(hand.number, hand.id + me.name);
      return (${FOLLOW})(decision);
    }`,
    );
    expect(await simulate('highlow', learner, learner, 'random', '--hands', 30)).toMatchObject({
      code: 0,
      stderr: '',
    });
  },
);

test.concurrent('a league forgives, ranks and writes its CSV', async () => {
  const csv = join(folder, 'league.csv');
  const bots = [
    moduleBot('loops', '() => { for (;;); }'),
    moduleBot('slips', `(decision) => decision.hand.number % 10 ? (${FOLLOW})(decision) : null.card`),
    saved('unfinished.mjs', 'export default ('),
    ...['builtin', 'random', 'random'],
  ];
  const run = ['highlow', ...bots, '--hands', 900, '--forgive', '--turn-seconds', 1, '--csv', csv];
  const { code, stdout, stderr } = await simulate(...run);
  expect(code).toBe(0);
  expect(stdout).toContain('900 hands at tables of 4: 150 deals');
  expect(stdout).toMatch(/^ +1 +builtin .* 1( to \d)?$/m);
  expect(stdout).toMatch(
    /slips\.mjs failed \d+ of [\d,]+ decisions\.\n(.*(loops|unfinished)\.mjs forfeited.*\n){2}/,
  );
  expect(stderr.match(/failed in hand|cannot be loaded/g)).toHaveLength(3);

  const rows = readFileSync(csv, 'utf8')
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  expect(rows.map(([place]) => place)).toEqual(['Place', '1', '2', '3', '4', '', '']);
  expect(rows.find((row) => row[1] === bots[0]).slice(-3)).toEqual(['3', 'yes', 'hush-hush']);
  expect(await simulate(...run)).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
});

test.concurrent(
  'a program may answer with a byte order mark and any line end, and save as its input ends',
  async () => {
    const notes = join(folder, 'notes');
    const script = `while read -r _; do printf '\\357\\273\\277{"move":"pass"}\\r'; done; sleep 2.5; echo saved > '${notes}'`;
    expect(await simulate('pontoon', shellBot('saver', script), '--hands', 3)).toMatchObject({
      code: 0,
      stderr: '',
    });
    expect(readFileSync(notes, 'utf8')).toBe('saved\n');
  },
);

test.concurrent(
  'TypeScript is played where Node can run it, and refused by name where it cannot',
  async () => {
    const typed = saved('typed.mts', `const decide: any = ${FOLLOW}; export default decide;`);
    const expected = process.features.typescript
      ? { code: 0 }
      : { code: 2, stderr: expect.stringContaining('cannot run TypeScript') };
    expect(await simulate('pontoon', typed, '--hands', 3)).toMatchObject(expected);
  },
);
