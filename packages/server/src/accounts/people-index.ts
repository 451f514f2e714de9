import { foldSpelling } from '@baize/rules';
import { inPairs } from '../redis/reader.js';
import type { Store } from '../redis/store.js';
import { displayNameOf, isStaff, type StoredAccount } from './account.js';

const MAX_WORDS = 12;
const MAX_WORD_LENGTH = 24;
const ACCOUNTS_PER_STEP = 100;

/** The scope under which an account is filed by each word of its names. */
export const BY_WORD = 'word';

/** The group of those who are banned or bots, whom the boards leave out. */
export const UNRANKED = 'unranked';

/** A class's group, however its name is typed. With no name, what all of them start with. */
export const classGroup = (name = ''): string => `class:${foldSpelling(name)}`;

export const isRanked = ({ banned, bot }: StoredAccount): boolean => !banned && !bot;

/** The words of a name or a search, without case or accents. */
export const wordsOf = (text: string): string[] =>
  (
    foldSpelling(text)
      .replace(/\p{M}/gu, '')
      .match(/[\p{L}\p{N}]+|\p{S}/gu) ?? []
  ).map((word) => [...word].slice(0, MAX_WORD_LENGTH).join(''));

/** Letters that a keyboard may lack, and that Unicode doesn't count as another with an accent. */
const TYPED_AS: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  þ: 'th',
  æ: 'ae',
  œ: 'oe',
};

/** A name as someone in a hurry types it: `obrien` for O'Brien, and `lucja` for Łucja. */
const hastily = (name: string) =>
  foldSpelling(name)
    .replace(/['-]/g, '')
    .replace(/[^ -~]/g, (letter) => TYPED_AS[letter] ?? letter);

/** What an account is found by, in a fixed order. */
export function searchWordsOf({ login, displayName = '', name }: StoredAccount): string[] {
  const names = `${login} ${displayName} ${name}`;
  const firstWords = (text: string) => [...new Set(wordsOf(text))].slice(0, MAX_WORDS);
  return [...new Set([...firstWords(names), ...firstWords(hastily(names))])];
}

/** The lists that an account is in. */
export const groupsOf = (account: StoredAccount): string[] =>
  [
    'all',
    isStaff(account) && 'staff',
    account.guest && 'guests',
    account.muted && 'muted',
    account.banned && 'banned',
    !isRanked(account) && UNRANKED,
    account.class !== undefined && classGroup(account.class),
  ].filter((group) => typeof group === 'string');

/** An account's members of the `people` index: `SCOPE KEY ID`, parted by tabs, which sort before any letter. */
export function peopleMembersOf(account: StoredAccount | null): string[] {
  if (!account) return [];
  const sortKey = wordsOf(displayNameOf(account)).join(' ');
  return [
    ...groupsOf(account).map((group) => `${group}\t${sortKey}\t${account.id}`),
    ...searchWordsOf(account).map((word) => `${BY_WORD}\t${word}\t${account.id}`),
  ];
}

/** The bounds of a scope's members whose key starts so. */
export const peopleRange = (scope: string, start = ''): [string, string] => [
  `[${scope}\t${start}`,
  `[${scope}\t${start}\u{10ffff}`,
];

export const countGroup = (store: Store, group: string): Promise<number> =>
  store.read((redis, keys) => redis.zlexcount(keys.people, ...peopleRange(group)));

/** Files every account, for data from before there was this index. */
export async function indexPeople(store: Store): Promise<void> {
  let cursor = '0';
  do {
    const [next, found] = await store.read((redis, keys) =>
      redis.hscan(keys.accounts, cursor, 'COUNT', ACCOUNTS_PER_STEP),
    );
    const additions = inPairs(found).map(([, json]) => [
      ...['ZADD', store.keys.people],
      ...peopleMembersOf(JSON.parse(json) as StoredAccount).flatMap((member) => [0, member]),
    ]);
    if (additions.length > 0) await store.run(additions);
    cursor = next;
  } while (cursor !== '0');
}
