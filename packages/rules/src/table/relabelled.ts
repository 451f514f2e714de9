import type { Person, Relabelling, TableView } from './view-types.js';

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
