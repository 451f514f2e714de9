import { openField, SEATS } from './field.js';
import { spreadOf } from './figures.js';

const FULL_SIZE = { entrants: 1000, smallField: 50, rounds: 3, repeats: 3, thinkMs: 150 };

/** A large contest in rounds, beside the same players at as many ordinary tables, on one node. */
export async function measureContest({ entrants, smallField, rounds, repeats, thinkMs } = FULL_SIZE) {
  const { field, playTables, playContest, close } = await openField(entrants);

  async function playRounds(size: number, count: number) {
    field.openedAt = [];
    const played = await playContest(size, { rounds: count, hands: SEATS });
    const [openMs, seatedMs] = [field.openedAt, field.seatedAt].map((times) =>
      times.slice(2, count + 1).map((at, index) => at - field.endedAt[index + 1]),
    );
    return { ...played, openMs, seatedMs };
  }

  try {
    await playTables(SEATS);
    await playRounds(entrants, 2);
    field.thinkMs = thinkMs;
    const runs = [];
    while (runs.length < repeats)
      runs.push({ tables: await playTables(rounds * SEATS), contest: await playRounds(entrants, rounds) });
    return {
      entrants,
      tablesOpenMs: spreadOf(runs.flatMap(({ contest }) => contest.openMs)),
      allSeatedMs: spreadOf(runs.flatMap(({ contest }) => contest.seatedMs)),
      contestMicros: spreadOf(runs.map(({ contest }) => contest.micros)),
      tablesMicros: spreadOf(runs.map(({ tables }) => tables.micros)),
      cpuRatio: spreadOf(runs.map(({ contest, tables }) => contest.micros / tables.micros)),
      traffic: [(await playRounds(smallField, rounds)).traffic, runs[0].contest.traffic],
    };
  } finally {
    await close();
  }
}
