import { distinctName } from '../names.js';
import type { Draft } from './draft.js';
import type { Person, Relabelling, TableView } from './types.js';

/** The table with a name replaced wherever it shows, even in the hand in play and the tally. */
export function relabelled<Table extends TableView>(table: Table, change: Relabelling): Table {
  if ('tableName' in change) return { ...table, options: { ...table.options, name: change.tableName } };
  const { host, seats, hand, tally } = table;
  const { playerId, name } = change.player;
  const renamed = <Someone extends Person | null>(someone: Someone): Someone =>
    someone?.playerId === playerId ? { ...someone, name } : someone;
  return {
    ...table,
    host: renamed(host),
    seats: seats.map(renamed),
    hand: hand && { ...hand, players: hand.players.map(renamed) },
    tally: tally.map(renamed),
  };
}

function distinctAt({ seats, host, tally }: TableView, { playerId, name }: Person): Person {
  const others = [...seats, host, ...tally].flatMap((other) =>
    other && other.playerId !== playerId ? other.name : [],
  );
  return { playerId, name: distinctName(name, others) };
}

export function relabel({ state, events }: Draft, given: Relabelling): void {
  const change =
    'tableName' in given ? { tableName: given.tableName } : { player: distinctAt(state, given.player) };
  Object.assign(state, relabelled(state, change));
  events.push({ type: 'relabelled', ...change });
}
