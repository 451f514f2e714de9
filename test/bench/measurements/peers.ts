import { Baize } from '../contenders/baize.js';
import { startBareSocketIo } from '../contenders/bare-socket-io.js';
import { startBoardgameIo } from '../contenders/boardgame-io.js';
import { startColyseus } from '../contenders/colyseus.js';
import { openTables, stop } from '../contenders/contender.js';
import { type Entry, interleave, pairedRatio, summaryOf, WARM_UP, warmUp } from './figures.js';

const CONTENDERS = {
  baize: () => Baize.start(),
  colyseusStored: () => startColyseus({ stored: true }),
  colyseus: () => startColyseus(),
  boardgameIo: startBoardgameIo,
  bareSocketIo: startBareSocketIo,
};

type Name = keyof typeof CONTENDERS;

const FULL_SIZE = {
  /** Baize first. */
  names: Object.keys(CONTENDERS) as Name[],
  tables: 100,
  warming: WARM_UP,
  saturated: { rounds: 17, forMs: 1000 },
  paced: { rounds: 7, forMs: 3000, everyMs: 200 },
};

/** Baize beside its peers, both as fast as they will go and at 500 actions a second. */
export async function measurePeers({ names, tables, warming, saturated, paced } = FULL_SIZE) {
  const entries: Entry[] = [];
  try {
    for (const name of names) {
      const entry: Entry = { contender: await CONTENDERS[name](), tables: [] };
      entries.push(entry);
      entry.tables = await openTables(entry.contender, tables);
    }
    await warmUp(entries, warming);
    const compare = async (pace: typeof saturated) => {
      const rounds = await interleave(entries, pace.rounds, pace);
      return names.map((name, index) => ({
        name,
        ...summaryOf(rounds[index]),
        ratio: pairedRatio(rounds[0], rounds[index]),
      }));
    };
    return { saturated: await compare(saturated), paced: await compare(paced) };
  } finally {
    for (const entry of entries) await stop(entry.contender, entry.tables);
  }
}
