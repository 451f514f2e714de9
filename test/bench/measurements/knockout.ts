import { openField, SEATS } from './field.js';
import { spreadOf } from './figures.js';

const FULL_SIZE = { entrants: 1000, smallField: 50, hands: 4, thinkMs: 100 };
/** The levels are the shortest there are, and still too slow, so it is the size of the bets that thins the field. */
const KNOCKOUT = { format: 'knockout', levelSeconds: 5, stack: 40, maxBet: 10_000 };
const BET_SHARE = 1 / 6;

/**
 * A whole knockout, beside the same players at ordinary tables, on one node. An action costs less the more of them share
 * a batch, and a knockout grows quiet as it goes. So the ordinary tables are played twice: with the knockout's time for
 * a decision, and slowed to about its mean number of actions a second.
 */
export async function measureKnockout({ entrants, smallField, hands, thinkMs } = FULL_SIZE) {
  const { field, playTables, playContest, close } = await openField(entrants);
  async function playKnockout(size: number) {
    field.betShare = BET_SHARE;
    field.moveMs = [];
    const played = await playContest(size, KNOCKOUT);
    field.betShare = 0;
    return { ...played, moveMs: field.moveMs };
  }

  try {
    await playTables(hands);
    await playKnockout(Math.ceil(entrants / 5));
    field.thinkMs = thinkMs;
    const small = await playKnockout(smallField);
    const busy = await playTables(hands);
    const { moveMs, traffic, ...knockout } = await playKnockout(entrants);
    field.thinkMs = (1000 * entrants) / SEATS / knockout.actionsPerSecond;
    const slowed = await playTables(2);
    return {
      entrants,
      ...knockout,
      moves: moveMs.length,
      seatedMs: spreadOf(moveMs),
      busy: { ...busy, cpuRatio: knockout.micros / busy.micros },
      slowed: { ...slowed, cpuRatio: knockout.micros / slowed.micros },
      traffic: [small.traffic, traffic],
    };
  } finally {
    await close();
  }
}
