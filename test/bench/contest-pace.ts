// How contests feel at a human pace, on a simulated clock:
//   npx tsx --conditions=@baize/source test/bench/contest-pace.ts estimate [RUNS]
//   npx tsx --conditions=@baize/source test/bench/contest-pace.ts waiting [RUNS] [ANOTHER CHECKOUT]
import { join, resolve } from 'node:path';
import { playAtHumanPace } from './human-pace.js';
import { fixed, printTable } from './report.js';

const [what, runs = '10', checkout = join(import.meta.dirname, '../..')] = process.argv.slice(2);
const load = (file) => import(resolve(checkout, 'packages/rules', file));
const rules = { ...(await load('src/index.ts')), ...(await load('test/contest-room.ts')) };
const seeds = Array.from({ length: Number(runs) }, (_, index) => `pace ${index}`);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** How often a knockout that the form has planned ends within a third of its estimate. */
function estimate() {
  const plans = [
    [2, 15],
    [4, 20],
    [8, 30],
    [8, 60],
    [24, 40],
  ];
  const rows = rules.GAME_IDS.flatMap((game) =>
    plans.map(([entrants, wanted]) => {
      const request = rules.planKnockout({ game, format: 'knockout' }, entrants, wanted, 10_000);
      const expected = rules.estimateMinutes(rules.resolveContestOptions(request, 10_000).options, entrants);
      const took = seeds.map((seed) => playAtHumanPace(rules, request, entrants, seed).minutes);
      const within = took.filter((minutes) => Math.abs(minutes / expected - 1) <= 1 / 3).length;
      return {
        Game: game,
        Entrants: fixed(entrants),
        Stack: fixed(request.stack),
        'Level, s': fixed(request.levelSeconds),
        'Estimate, min': fixed(expected),
        'Mean, min': fixed(mean(took), 1),
        'Within a third': `${within} of ${runs}`,
      };
    }),
  );
  printTable('Knockouts', rows);
}

/** A default contest in rounds for eight: its length, the share with nothing to do, and what one slow player adds. */
function waiting() {
  const rows = rules.GAME_IDS.map((game) => {
    const play = (habits) => seeds.map((seed) => playAtHumanPace(rules, { game }, 8, seed, habits));
    const [usual, slow] = [play({}), play({ slowId: 'p0' })];
    const minutes = (results) => mean(results.map((result) => result.minutes));
    const idle = minutes(usual) - mean(usual.map(({ decidingMinutes }) => decidingMinutes));
    const added = (minutes(slow) - minutes(usual)) / rules.CONTEST_DEFAULTS.rounds;
    return {
      Game: game,
      Minutes: fixed(minutes(usual), 1),
      'Idle minutes': fixed(idle, 1),
      'Idle share': `${fixed((100 * idle) / minutes(usual))}%`,
      'Added to a round by a slow player': fixed(added, 1),
    };
  });
  printTable('Eight in rounds', rows);
}

(({ estimate, waiting })[what] ?? (() => console.error('Say what to measure: estimate or waiting.')))();
