import { createHash } from 'node:crypto';
import { MAX_LENGTH } from '@baize/protocol';
import type { Person } from '@baize/rules';
import { displayNameOf, type StoredAccount } from '../../accounts/account.js';
import { withPeople } from '../rewrite/people.js';

/** What an account was called. */
export interface FormerNames {
  accountId: string;
  login: string;
  /** What others knew it by. */
  name: string;
}

/** An account's former names, and what it is to be called wherever those show. */
export interface NameChange extends FormerNames {
  /** Null if it has been removed. Its words then go too. */
  account: StoredAccount | null;
  newName: string;
}

/** The number tells two of them apart at one table, and says nothing of who they were. */
const formerPlayer = (accountId: string) =>
  `Former player ${1000 + (createHash('sha256').update(accountId).digest().readUInt32BE() % 9000)}`;

export const nameChangeOf = (former: FormerNames, account: StoredAccount | null): NameChange => ({
  ...former,
  account,
  newName: account ? displayNameOf(account) : formerPlayer(former.accountId),
});

export const asPattern = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Stored data with each of these accounts under its new name. A number that told namesakes apart is kept. */
export function renamed<Value>(value: Value, changes: NameChange[]): Value {
  return withPeople(value, (person: Person) => {
    const change = changes.find(({ accountId }) => accountId === person.playerId);
    if (!change) return person;
    const isNumbered = change.account && person.name.replace(/ \(\d+\)$/, '') === change.newName;
    return isNumbered ? person : { ...person, name: change.newName };
  });
}

/** What would make a name part of a longer word. Chinese puts no space between words. */
const WORD_PART = '(?!\\p{sc=Han})[\\p{L}\\p{N}]';

/**
 * The name of a table or a contest after a change: `plain` if a removed account chose it, and otherwise without the
 * old name. Where it isn't known who chose it, only a title such as "Ann’s table" is taken to mean the account.
 */
export function retitled(title: string, plain: string, change: NameChange, isTheirs: boolean): string {
  const { account, login, name, newName } = change;
  if (isTheirs && !account) return plain;
  const ending = isTheirs ? `(?!${WORD_PART})` : "(?=['’]s)";
  const mention = new RegExp(
    `(?<!${WORD_PART}|[._-])(${asPattern(name)}|${asPattern(login)})${ending}`,
    'gu',
  );
  // A new name may hold the old one, as "Ann B" does "Ann".
  if (title.includes(newName) && newName.length > name.length) return title;
  const after = title.replace(mention, () => newName);
  return after === title || (account && after.length <= MAX_LENGTH.tableName) ? after : plain;
}
