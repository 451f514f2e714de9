import { Baize } from '../contenders/baize.js';
import { type Colyseus, startColyseus } from '../contenders/colyseus.js';
import { openTables, stop, times } from '../contenders/contender.js';
import { PLAYERS } from '../load/table.js';
import { spreadOf } from './figures.js';

const TABLES = 100;
const CONNECTIONS = 5000;
const ROUNDS = 3;

/** What a server with 100 tables grows by for each of 5,000 connections that then come and watch them. */
async function growthOf(contender: Baize | Colyseus) {
  const [program] = contender.programs;
  const tables = await openTables(contender, TABLES, 0);
  const before = await program.usage('memory');
  for (const table of tables) await contender.addSpectators(table, CONNECTIONS / TABLES);
  await program.usage('memory');
  const after = await program.usage('memory');
  await stop(contender, tables);
  return {
    residentBytes: (after.residentBytes - before.residentBytes) / CONNECTIONS,
    heapBytes: (after.heapBytes - before.heapBytes) / CONNECTIONS,
  };
}

/** Each connection has an account of its own. Another process makes those, or it would leave room to grow into. */
async function startBaizeWithSessions(): Promise<Baize> {
  const maker = await Baize.start({ guests: true });
  const tokens = await times(CONNECTIONS + TABLES * PLAYERS, () => maker.signUp());
  await maker.programs[0].stop();
  return Object.assign(await Baize.start({ redis: maker.redis }), { tokens });
}

export async function measureMemory() {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    rounds.push({
      baize: await growthOf(await startBaizeWithSessions()),
      colyseus: await growthOf(await startColyseus()),
    });
  }
  const of = (name: 'baize' | 'colyseus') => ({
    name,
    residentBytes: spreadOf(rounds.map((round) => round[name].residentBytes)),
    heapBytes: spreadOf(rounds.map((round) => round[name].heapBytes)),
  });
  return {
    contenders: [of('baize'), of('colyseus')],
    ratio: spreadOf(rounds.map(({ baize, colyseus }) => baize.residentBytes / colyseus.residentBytes)),
  };
}
