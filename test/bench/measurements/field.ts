import { Baize, commandId } from '../contenders/baize.js';
import { stop, times } from '../contenders/contender.js';
import { Field, Player } from '../load/player.js';
import { cpuOf } from './figures.js';

export const SEATS = 5;
const OPTIONS = { game: 'highlow', maxBet: 10, turnSeconds: 120 };

const ask = ({ client }: Player, name: string, message: object) =>
  client.ask<Record<string, string>>(name, { id: commandId(), ...message });

/** One node with many players, who can be set to play at ordinary tables or in a contest. */
export async function openField(entrants: number) {
  const baize = await Baize.start({ guests: true, limits: { contestBreakMs: 1 } });
  const { port } = baize.programs[0];
  const field = new Field();
  const players = await times(entrants, async () => Player.connect(field, port, await baize.signUp()));
  const [host, projector] = [
    await Player.connect(field, port, await baize.signUp()),
    await Player.connect(field, port),
  ];

  async function costOf(play: () => Promise<unknown>) {
    const [before, actionsBefore, startedAt] = [await cpuOf(baize), field.actions, performance.now()];
    await Promise.race([play(), field.failed]);
    const seconds = (performance.now() - startedAt) / 1000;
    const after = await cpuOf(baize);
    const actions = field.actions - actionsBefore;
    const micros = ((after.node + after.redis - before.node - before.redis) * 1e6) / actions;
    return { micros, seconds, actionsPerSecond: actions / seconds };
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
    const cost = await costOf(() =>
      Promise.all(players.map((player, index) => player.playUntil(tableOf(index), hands))),
    );
    await times(entrants, async (index) => {
      await players[index].client.ask('unwatch', { tableId: tableOf(index) });
      await ask(players[index], 'leave', { tableId: tableOf(index) });
    });
    return cost;
  }

  /** All is counted from the start to the results: the seating, the changes of round and the standings. */
  async function playContest(size: number, format: object) {
    const { contest: code } = await ask(host, 'createContest', { options: { ...OPTIONS, ...format } });
    const viewers = [projector, ...players.slice(0, size)];
    await times(size, (index) => ask(players[index], 'enterContest', { code }));
    const finished = Promise.all(viewers.map((viewer) => viewer.follow(code)));
    // Answered after the request before it.
    await Promise.all(viewers.map(({ client }) => client.ask('unwatchLobby', {})));
    const cost = await costOf(() => Promise.all([ask(host, 'startContest', { code }), finished]));
    await Promise.all(viewers.map(({ client }) => client.ask('unwatchContest', { code })));
    const [projectorBytesPerSecond, entrantBytesPerSecond] = viewers
      .slice(0, 2)
      .map(({ contestBytes }) => contestBytes / cost.seconds);
    return { ...cost, traffic: { entrants: size, projectorBytesPerSecond, entrantBytesPerSecond } };
  }

  async function close() {
    field.failed.catch(() => undefined);
    for (const { client } of [host, projector, ...players]) client.close();
    await stop(baize);
  }

  return { field, playTables, playContest, close };
}
