import { Baize } from '../contenders/baize.js';
import { openTables, SPECTATORS, stop, times } from '../contenders/contender.js';
import { PLAYERS, Table } from '../load/table.js';
import { TABLE } from '../peers/setting.js';
import { interleave, pairedRatio, summaryOf, WARM_UP, warmUp } from './figures.js';

const FULL_SIZE = { tables: 100, warming: WARM_UP, pace: { rounds: 17, forMs: 1000 } };
/** Stacks so deep that nobody goes broke. */
const HOLDEM = { game: 'holdem', seats: PLAYERS, turnSeconds: TABLE.turnSeconds, maxBuyIn: 10_000 };

/** What an action of hold'em costs the server, beside one of HighLow Sum with as many players and spectators. */
export async function measureGameCosts({ tables, warming, pace } = FULL_SIZE) {
  const [first, second] = [await Baize.start({ guests: true }), await Baize.start({ guests: true })];
  const entries = [
    { name: 'highlow', contender: first, tables: [] },
    { name: 'holdem', contender: second, tables: [] },
  ];
  try {
    entries[0].tables = await openTables(first, tables);
    entries[1].tables = await times(tables, async (index) => {
      const table = new Table(index, true);
      await second.open(table, SPECTATORS, HOLDEM);
      return table;
    });
    await warmUp(entries, warming);
    const rounds = await interleave(entries, pace.rounds, pace);
    return {
      rows: entries.map(({ name }, index) => ({ name, ...summaryOf(rounds[index]) })),
      costRatio: pairedRatio(rounds[0], rounds[1]),
    };
  } finally {
    for (const entry of entries) await stop(entry.contender, entry.tables);
  }
}
