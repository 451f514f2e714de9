// How long a hint takes: `npx tsx test/bench/odds.ts`. It is slowest at a hand's start, with the most cards to come.
import { oddsOf } from '../../packages/rules/src/index.js';
import { Felt } from '../../packages/rules/test/felt.js';
import { percentile } from './measurements/figures.js';
import { fixed, printTable } from './report.js';

const RANKS = [...'A23456789T'];
const CALLS = 5;

function* pontoonOpenings() {
  for (const [index, first] of RANKS.entries())
    for (const second of RANKS.slice(index))
      for (const dealers of RANKS) {
        const felt = Felt.seated({ game: 'pontoon' }, [100]).deal(
          `${first}S ${dealers}H ${second}C ${dealers}D`,
        );
        felt.move('p0', 'stake', 1);
        yield felt;
      }
}

function* highLowOpenings() {
  for (let salt = 0; salt < 20; salt++)
    yield Felt.seated({ game: 'highlow', decks: 4 }, [100, 100, 100, 100], `deal ${salt}`).deal();
}

function timed(felt) {
  const view = felt.view('p0');
  const calls = Array.from({ length: CALLS }, () => {
    const startedAt = performance.now();
    return oddsOf(view, 0) ? performance.now() - startedAt : 0;
  });
  return { cards: felt.each('cards').map((cards) => cards.join(' ')), ms: percentile(calls, 0.5), calls };
}

printTable(
  'The slowest opening',
  Object.entries({ Pontoon: pontoonOpenings, 'HighLow Sum, four decks': highLowOpenings }).map(
    ([game, openings]) => {
      const timings = Array.from(openings(), timed);
      const [{ cards, ms }] = timings.toSorted((a, b) => b.ms - a.ms);
      return {
        Game: game,
        Hands: cards.join(', '),
        'Median, ms': fixed(ms, 1),
        'Longest of any call, ms': fixed(Math.max(...timings.flatMap(({ calls }) => calls)), 1),
      };
    },
  ),
);
