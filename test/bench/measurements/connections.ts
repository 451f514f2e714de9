import { Baize } from '../contenders/baize.js';
import { openTables, SPECTATORS, stop } from '../contenders/contender.js';
import { play } from '../load/play.js';
import { PLAYERS, type Table } from '../load/table.js';
import { interleave, summaryOf, WARM_UP } from './figures.js';

const SIZES = [1000, 10_000];
const ROUNDS = 3;
export const HUMAN_PACE = { forMs: 10_000, everyMs: 2000 };

/** One node at a human pace, with the lobby and the leaderboard open in every tenth connection. */
export async function measureConnections() {
  const contender = await Baize.start({ guests: true });
  const tables: Table[] = [];
  const results = [];
  try {
    for (const connections of SIZES) {
      const wanted = Math.round(connections / (PLAYERS + SPECTATORS));
      const added = await openTables(contender, wanted - tables.length, SPECTATORS, tables.length);
      tables.push(...added);
      const clients = added.flatMap((table) => contender.clients.get(table) ?? []);
      await Promise.all(clients.map((client, index) => index % 10 === 0 && client.ask('watchLobby', {})));
      await play(tables, WARM_UP);
      await play(tables, { ...HUMAN_PACE, forMs: 2000 });
      const [rounds] = await interleave([{ contender, tables }], ROUNDS, HUMAN_PACE);
      const { residentBytes } = await contender.programs[0].usage('cpu');
      results.push({ connections, ...summaryOf(rounds), residentBytes });
    }
    return results;
  } finally {
    await stop(contender, tables);
  }
}
