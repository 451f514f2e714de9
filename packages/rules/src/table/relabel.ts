import { distinctName } from '../names.js';
import type { Draft } from './draft.js';
import { relabelled } from './relabelled.js';
import type { Person, Relabelling, TableView } from './types.js';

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
