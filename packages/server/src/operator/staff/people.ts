import type { PeoplePage, Person } from '@baize/protocol';
import { displayNameOf } from '../../accounts/account.js';
import { type AccountWithStakes, readAccounts } from '../../accounts/directory.js';
import {
  BY_WORD,
  classGroup,
  groupsOf,
  peopleRange,
  searchWordsOf,
  wordsOf,
} from '../../accounts/people-index.js';
import type { Store } from '../../redis/store.js';

const PAGE = 50;
/** A search whose words are each common, and rare together, gives up a page after this many reads. */
const MAX_READS = 10;
const MAX_SEARCH_WORDS = 6;

export interface PeopleQuery {
  search?: string | undefined;
  /** One of `groupsOf`. */
  group?: string | undefined;
  class?: string | undefined;
  after?: string | undefined;
}

/** Built from what may be shown, so it holds no hash. */
export const personOf = ({ account, chips, staked }: AccountWithStakes): Person => ({
  id: account.id,
  login: account.login,
  displayName: displayNameOf(account),
  name: account.name,
  email: account.email,
  class: account.class ?? null,
  chips,
  staked,
  guest: account.guest,
  staff: account.staff === true,
  muted: account.muted === true,
  banned: account.banned,
  createdAt: account.createdAt,
  lastLoginAt: account.lastLoginAt,
});

/**
 * A page of a group's accounts that have a word starting with each word of the search. It walks the shortest of
 * the index's ranges that must hold them all, so its cost doesn't grow with the number of accounts.
 */
export async function findPeople(
  store: Store,
  { search = '', group, class: className, after }: PeopleQuery,
): Promise<PeoplePage> {
  const words = wordsOf(search).slice(0, MAX_SEARCH_WORDS);
  const asked = [group, className && classGroup(className)].filter((each) => each !== undefined);
  const groups = asked.length > 0 ? asked : ['all'];
  const ranges = [
    ...groups.map((each) => peopleRange(each)),
    ...words.map((word) => peopleRange(BY_WORD, word)),
  ];
  const sizes = await store.read((redis, keys) =>
    Promise.all(ranges.map((range) => redis.zlexcount(keys.people, ...range))),
  );
  // Later pages keep to the first one's range, whichever is now the shortest.
  const [chosen = sizes.indexOf(Math.min(...sizes)), last] = after?.split('.') ?? [];
  const [start, end] = ranges[Number(chosen)] ?? ['+', '-'];
  const walkedWord = words[Number(chosen) - groups.length];

  const matches = ({ account }: AccountWithStakes, key?: string) => {
    const own = searchWordsOf(account);
    const firstWith = (word: string) => own.find((each) => each.startsWith(word));
    // Someone with two words in the range is listed at the first.
    const isListedHere = walkedWord === undefined || firstWith(walkedWord) === key;
    return isListedHere && groups.every((each) => groupsOf(account).includes(each)) && words.every(firstWith);
  };

  const people: Person[] = [];
  let reached = last && Buffer.from(last, 'base64url').toString();
  let hasMore = true;
  for (let reads = 0; hasMore && people.length < PAGE && reads < MAX_READS; reads++) {
    const from = reached?.startsWith(start.slice(1)) ? `(${reached}` : start;
    const members = await store.read((redis, keys) =>
      redis.zrangebylex(keys.people, from, end, 'LIMIT', 0, PAGE + 1),
    );
    const parts = members.slice(0, PAGE).map((member) => member.split('\t'));
    const players = await readAccounts(
      store,
      parts.map(([, , id = '']) => id),
    );
    let seen = 0;
    for (; seen < players.length && people.length < PAGE; seen++) {
      const player = players[seen];
      if (player && matches(player, parts[seen]?.[1])) people.push(personOf(player));
    }
    reached = members[seen - 1];
    hasMore = seen < members.length;
  }
  const next = hasMore && reached ? `${chosen}.${Buffer.from(reached).toString('base64url')}` : null;
  // The index has a search's matches by the word that matched.
  if (words.length > 0) people.sort((a, b) => a.displayName.localeCompare(b.displayName));
  return { people, total: ranges.length > 1 ? null : (sizes[0] ?? 0), next };
}
