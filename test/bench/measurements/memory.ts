import { Baize } from '../contenders/baize.js';
import { startBareSocketIo } from '../contenders/bare-socket-io.js';
import { startColyseus } from '../contenders/colyseus.js';
import { type Crowdable, openTables, times } from '../contenders/contender.js';
import { PLAYERS } from '../load/table.js';
import { spreadOf } from './figures.js';

const TABLES = 100;
const CONNECTIONS = 5000;
const ROUNDS = 3;

/** What a server with 100 tables grows by for each of 5,000 connections that then come and watch them. */
async function growthOf(contender: Crowdable) {
  const [program] = contender.programs;
  const tables = await openTables(contender, TABLES, 0);
  const before = await program.usage('memory');
  for (const table of tables) await contender.addSpectators(table, CONNECTIONS / TABLES);
  const uncollected = await program.usage('cpu');
  await program.usage('memory');
  const after = await program.usage('memory');
  for (const table of tables) table.close();
  await program.stop();
  return {
    residentBytes: (after.residentBytes - before.residentBytes) / CONNECTIONS,
    heapBytes: (after.heapBytes - before.heapBytes) / CONNECTIONS,
    uncollectedBytes: (uncollected.residentBytes - before.residentBytes) / CONNECTIONS,
  };
}

type Growth = Awaited<ReturnType<typeof growthOf>>;

export async function measureMemory() {
  // Each of Baize's connections has an account. A node that had made them would have room to grow into already.
  const maker = await Baize.start({ guests: true });
  const tokens = await times(CONNECTIONS + TABLES * PLAYERS, () => maker.signUp());
  await maker.programs[0].stop();
  const starters = {
    baize: async () => Object.assign(await Baize.start({ redis: maker.redis }), { tokens: [...tokens] }),
    colyseus: startColyseus,
    bareSocketIo: startBareSocketIo,
  };
  const rounds: Record<string, Growth>[] = Array.from({ length: ROUNDS }, () => ({}));
  for (const round of rounds) {
    for (const [name, start] of Object.entries(starters)) round[name] = await growthOf(await start());
  }
  await maker.redis.stop();
  return Object.keys(starters).map((name) => {
    const of = (figure: keyof Growth) => spreadOf(rounds.map((round) => round[name][figure]));
    return {
      name,
      ratio: spreadOf(rounds.map((round) => round.baize.residentBytes / round[name].residentBytes)),
      residentBytes: of('residentBytes'),
      heapBytes: of('heapBytes'),
      uncollectedBytes: of('uncollectedBytes'),
    };
  });
}
