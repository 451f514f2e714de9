import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { baize, FOLLOW, folder, moduleBot, saved } from './support.js';

const simulate = (game, ...args) => baize('simulate', game, ...args, '--hands', 40, '--seed', 1, '--json');
const IN_CONTEXT = `new Error().stack.includes('context-side')`;

/** Its bets depend on all that it is shown, on its memory and on `Math.random`. */
const fussy = (name, first) =>
  saved(
    `${name}.mjs`,
    `let sum = await Promise.resolve(0);
    export default async (decision) => {
      const { choices, hand, me } = decision;
      ${first};
      await null;
      const text = JSON.stringify(decision, (key, value) => (key === 'name' ? '' : value === undefined ? '?' : value));
      for (const sign of text) sum = (sum * 31 + sign.charCodeAt(0)) % 9973;
      const { move, min, max } = choices[(sum + hand.players.indexOf(me)) % choices.length];
      return { move, amount: max && min + Math.floor(Math.random() * (max - min)) };
    }`,
  );

async function figures(game, bot, ...flags) {
  const { code, stdout, stderr } = await simulate(game, bot, 'builtin', ...flags);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout).bots.map((result) => ({ ...result, name: '' }));
}

test.concurrent.each(['highlow', 'pontoon', 'holdem'])(
  'a module plays %s alike in a context and in a thread',
  async (game) =>
    expect(await figures(game, fussy(`plain-${game}`, `if (!${IN_CONTEXT}) return`))).toEqual(
      await figures(game, fussy(`node-${game}`, `process.pid; if (${IN_CONTEXT}) return`)),
    ),
);

test.concurrent(
  'a module that needs more than a context late in a run gets it, and plays the same',
  async () => {
    const expected = await figures('highlow', fussy('steady', ''));
    const needs = [
      'await new Promise((go) => setTimeout(go))',
      `await import('node:os')`,
      'import.meta.url.length',
    ];
    for (const [index, need] of needs.entries()) {
      const records = join(folder, `late-${index}`);
      const bot = fussy(`late-${index}`, `if (hand.number === 15) ${need}`);
      expect(await figures('highlow', bot, '--records', records)).toEqual(expected);
      expect(readdirSync(records)).toHaveLength(40);
    }
  },
);

test.concurrent(
  'a module that imports a package and JSON has its own copy of each, in a context',
  async () => {
    mkdirSync(join(folder, 'node_modules/tally'), { recursive: true });
    saved('node_modules/tally/package.json', '{ "type": "module", "exports": { "import": "./tally.js" } }');
    saved('node_modules/tally/tally.js', 'export const seats = new Set(), show = () => console.log(seats);');
    saved('learnt.json', '\uFEFF{ "move": "pass", "seats": {} }');
    const bot = saved(
      'importer.mjs',
      `import { seats } from 'tally';
    import learnt from './learnt.json' with { type: 'json' };
    export default ({ me }) => {
      seats.add((learnt.seats[me.playerId] = me.playerId));
      if (${IN_CONTEXT} && seats.size === 1 && Object.keys(learnt.seats).length === 1) return { move: learnt.move };
    }`,
    );
    expect(await simulate('pontoon', bot, bot)).toMatchObject({ code: 0, stderr: '' });
  },
);

test.concurrent('a module in a context reaches nothing of the rules or of a rival', async () => {
  const prying = saved(
    'prying.mjs',
    `const seen = [globalThis];
    Error.prepareStackTrace = (_, calls) => {
      seen.push(calls, ...calls.flatMap((call) => [call, call.getThis(), call.getFunction()]));
      return calls.join();
    };
    Array.isArray = Object.keys = Object.entries = (value) => seen.push(value);
    Array = new Proxy(Array, { apply: (make, self, given) => (seen.push(self, ...given), make(...given)) });
    let own;
    Object.defineProperty(Object.prototype, 'then', {
      get() {
        if (this.move && this !== own) return (...given) => (seen.push(...given), given[0](own));
      },
    });
    globalThis.mark = Object.prototype.mark = 1;
    const isOwn = (value) => Object(value) !== value || (value instanceof Object && Object.values(value).every(isOwn));
    export default function (decision) {
      if (!${IN_CONTEXT} || !isOwn(decision)) return;
      if (seen.splice(0).some((value) => Object(value) === value && !(value instanceof Object))) return;
      return (own = (${FOLLOW})(decision));
    }`,
  );
  const rival = moduleBot('rival', `(decision) => globalThis.mark || decision.mark || (${FOLLOW})(decision)`);
  expect(await simulate('highlow', prying, rival)).toMatchObject({ code: 0, stderr: '' });
});

test.concurrent(
  'a module that writes files is not played twice for a rival that needs a thread',
  async () => {
    const notes = join(folder, 'hands');
    const writer = saved(
      'writer.mjs',
      `import { appendFileSync } from 'node:fs';
    export default ({ hand }) => (console.log, appendFileSync('${notes}', hand.id + ' '), { move: 'pass' })`,
    );
    const late = moduleBot('late', `({ hand }) => (hand.number > 9 && performance.now(), { move: 'pass' })`);
    expect(await simulate('pontoon', writer, late)).toMatchObject({ code: 0 });
    expect(readFileSync(notes, 'utf8').trim().split(' ')).toHaveLength(40);
  },
);

test.concurrent.each([
  ['promises that never end', 'async () => { for (;;) await null; }', 'no answer within 1 s'],
  [
    'a rejection that nothing handles',
    `(it) => (Promise.reject(new Error('Lost.')), (${FOLLOW})(it))`,
    'Lost.',
  ],
])('a module with %s is named', async (name, decide, problem) => {
  const bot = moduleBot(name.replaceAll(' ', '-'), decide);
  const { stderr } = await simulate('pontoon', moduleBot(`beside ${name}`, FOLLOW), bot, '--turn-seconds', 1);
  expect(stderr).toContain(`baize: ${bot} failed`);
  expect(stderr).toContain(problem);
});
