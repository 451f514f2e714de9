import { Baize, commandId } from '../contenders/baize.js';
import { stop, times } from '../contenders/contender.js';
import { Field, Player } from '../load/player.js';
import { cpuOf, spreadOf } from './figures.js';

const FULL_SIZE = { entrants: 1000, smallField: 50, rounds: 3, repeats: 3, thinkMs: 150, knockoutStack: 40 };
const SEATS = 5;
const OPTIONS = { game: 'highlow', maxBet: 10, turnSeconds: 120 };

const ask = ({ client }: Player, name: string, message: object) =>
  client.ask<Record<string, string>>(name, { id: commandId(), ...message });

/** A large contest in rounds, and a knockout, beside the same players at as many ordinary tables, on one node. */
export async function measureContest({
  entrants,
  smallField,
  rounds,
  repeats,
  thinkMs,
  knockoutStack,
} = FULL_SIZE) {
  const baize = await Baize.start({ guests: true, limits: { contestBreakMs: 1 } });
  const { port } = baize.programs[0];
  const field = new Field();
  const players = await times(entrants, async () => Player.connect(field, port, await baize.signUp()));
  const [host, projector] = [
    await Player.connect(field, port, await baize.signUp()),
    await Player.connect(field, port),
  ];

  async function microsPerAction(play: () => Promise<unknown>) {
    const [before, actions] = [await cpuOf(baize), field.actions];
    await Promise.race([play(), field.failed]);
    const after = await cpuOf(baize);
    return ((after.node + after.redis - before.node - before.redis) * 1e6) / (field.actions - actions);
  }

  /** Only the play is counted, not the opening of the tables. */
  async function playTables(hands: number) {
    const tableIds = await times(entrants / SEATS, async (index) => {
      const party = players.slice(index * SEATS, (index + 1) * SEATS);
      const options = { ...OPTIONS, dealer: 'players', seats: SEATS };
      const { tableId } = await ask(party[0], 'createTable', { options });
      for (const player of party) await ask(player, 'sit', { tableId });
      return tableId;
    });
    const tableOf = (index: number) => tableIds[Math.floor(index / SEATS)];
    const micros = await microsPerAction(() =>
      Promise.all(players.map((player, index) => player.playUntil(tableOf(index), hands))),
    );
    await times(entrants, async (index) => {
      await players[index].client.ask('unwatch', { tableId: tableOf(index) });
      await ask(players[index], 'leave', { tableId: tableOf(index) });
    });
    return micros;
  }

  /** All is counted from the start to the results: the seating, the changes of round and the standings. */
  async function playContest(size: number, format: object) {
    const { contest: code } = await ask(host, 'createContest', { options: { ...OPTIONS, ...format } });
    const viewers = [projector, ...players.slice(0, size)];
    await times(size, (index) => ask(players[index], 'enterContest', { code }));
    const finished = Promise.all(viewers.map((viewer) => viewer.follow(code)));
    // Answered after the request before it.
    await Promise.all(viewers.map(({ client }) => client.ask('unwatchLobby', {})));
    const startedAt = performance.now();
    field.openedAt = [];
    const micros = await microsPerAction(() => Promise.all([ask(host, 'startContest', { code }), finished]));
    const seconds = (performance.now() - startedAt) / 1000;
    await Promise.all(viewers.map(({ client }) => client.ask('unwatchContest', { code })));
    const [openMs, seatedMs] = [field.openedAt, field.seatedAt].map((times) =>
      times.slice(2, rounds + 1).map((at, index) => at - field.endedAt[index + 1]),
    );
    const [projectorBytesPerSecond, entrantBytesPerSecond] = viewers
      .slice(0, 2)
      .map(({ contestBytes }) => contestBytes / seconds);
    return {
      micros,
      openMs,
      seatedMs,
      traffic: { entrants: size, projectorBytesPerSecond, entrantBytesPerSecond },
    };
  }

  const inRounds = (count: number) => ({ rounds: count, hands: SEATS });
  const knockout = { format: 'knockout', levelSeconds: 5, stack: knockoutStack };

  try {
    await playTables(SEATS);
    await playContest(entrants, inRounds(2));
    field.thinkMs = thinkMs;
    const runs = [];
    while (runs.length < repeats)
      runs.push({
        tables: await playTables(rounds * SEATS),
        contest: await playContest(entrants, inRounds(rounds)),
      });
    const large = await playContest(entrants, knockout);
    const moveMs = field.moveMs.slice();
    const small = await playContest(smallField, knockout);
    const tablesMicros = spreadOf(runs.map(({ tables }) => tables));
    return {
      entrants,
      tablesOpenMs: spreadOf(runs.flatMap(({ contest }) => contest.openMs)),
      allSeatedMs: spreadOf(runs.flatMap(({ contest }) => contest.seatedMs)),
      contestMicros: spreadOf(runs.map(({ contest }) => contest.micros)),
      tablesMicros,
      cpuRatio: spreadOf(runs.map(({ contest, tables }) => contest.micros / tables)),
      traffic: [(await playContest(smallField, inRounds(rounds))).traffic, runs[0].contest.traffic],
      knockout: {
        micros: large.micros,
        cpuRatio: large.micros / tablesMicros.median,
        moves: moveMs.length,
        seatedMs: spreadOf(moveMs),
        traffic: [small.traffic, large.traffic],
      },
    };
  } finally {
    field.failed.catch(() => undefined);
    for (const { client } of [host, projector, ...players]) client.close();
    await stop(baize);
  }
}
