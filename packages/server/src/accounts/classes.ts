// A class is a label on accounts, so it exists for as long as one of them has it.
import type { ClassSummary } from '@baize/protocol';
import { refuse } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { type AccountWithStakes, readAccount, readAccounts } from './directory.js';
import { classGroup, countGroup, peopleRange } from './people-index.js';

const ACCOUNTS_PER_STEP = 250;

export const noSuchClass = (name: string) =>
  refuse('not_found.class', 'There is no class "{name}".', { name });

const idIn = (member: string) => member.slice(member.lastIndexOf('\t') + 1);

/** The first class that has a member between these bounds of the people index. */
async function firstClass(store: Store, from: string, to: string): Promise<string | null> {
  for (let start = from; ;) {
    const [member] = await store.read((redis, keys) =>
      redis.zrangebylex(keys.people, start, to, 'LIMIT', 0, 1),
    );
    if (member === undefined) return null;
    const name = (await readAccount(store, idIn(member)))?.account.class;
    if (name !== undefined && member.startsWith(`${classGroup(name)}\t`)) return name;
    // That one has left the class since the index was read.
    start = `(${member}`;
  }
}

/** A class's name as its accounts spell it, or null if there is no such class. */
export const findClass = (store: Store, name: string): Promise<string | null> =>
  firstClass(store, ...peopleRange(classGroup(name)));

/** It steps from each class to the next, so the cost doesn't grow with their sizes. */
export async function listClasses(store: Store): Promise<ClassSummary[]> {
  const classes: ClassSummary[] = [];
  const end = `[${classGroup()}\u{10ffff}`;
  for (let from = `[${classGroup()}`, name; (name = await firstClass(store, from, end)) !== null;) {
    classes.push({ name, pupils: await countGroup(store, classGroup(name)) });
    [, from] = peopleRange(classGroup(name));
  }
  return classes.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** In order of login. */
export async function readPupils(store: Store, name: string): Promise<AccountWithStakes[]> {
  const members = await store.read((redis, keys) =>
    redis.zrangebylex(keys.people, ...peopleRange(classGroup(name))),
  );
  const pupils = [];
  for (let at = 0; at < members.length; at += ACCOUNTS_PER_STEP)
    pupils.push(...(await readAccounts(store, members.slice(at, at + ACCOUNTS_PER_STEP).map(idIn))));
  return pupils.filter((pupil) => pupil !== null);
}

/** Every pupil's real name, by login. */
export async function readRealNames(store: Store): Promise<Record<string, string>> {
  const pupils = [];
  for (const { name } of await listClasses(store)) pupils.push(...(await readPupils(store, name)));
  return Object.fromEntries(
    pupils.flatMap(({ account }) => (account.name ? [[account.login, account.name]] : [])),
  );
}
