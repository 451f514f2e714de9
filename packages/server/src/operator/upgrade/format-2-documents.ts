import type { Person } from '@baize/rules';
import type { Store } from '../../redis/store.js';
import { CONTESTS, rewriteDocuments, TABLES } from '../rewrite/documents.js';
import { withPeople } from '../rewrite/people.js';
import { withTurnsCounted } from './contest-turns.js';

/** Format 2 told someone whom a program plays only by the mark in their name, which nobody else could have. */
const MARKED = / \(bot\)( \(\d+\))?$/;

const flagged = (person: Person & { bot?: boolean }): Person =>
  !person.bot && MARKED.test(person.name) ? { ...person, program: true } : person;

/** It also lists each table anew, since format 2 kept those where the players deal in a part of the lobby of their own. */
export async function upgradeDocuments(store: Store): Promise<void> {
  await rewriteDocuments(store, TABLES, (table) => withPeople(table, flagged));
  await rewriteDocuments(store, CONTESTS, (contest) => withTurnsCounted(store, withPeople(contest, flagged)));
}
