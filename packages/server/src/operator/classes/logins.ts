import { lookalikeKeys } from '@baize/rules';
import { checkNewLogin } from '../../accounts/names.js';
import type { Store } from '../../redis/store.js';

const MAX_FIRST_WORD = 14;

/** Like `ida.r`: letters that any keyboard has, and no surname, since a login is public. "Rook, Ida" gives the same. */
function stemOf(asciiName: string): string {
  const [first = 'pupil', ...rest] = asciiName
    .toLowerCase()
    .split(',')
    .reverse()
    .flatMap((part) => part.split(/\s+/))
    .map((word) => word.replace(/[^a-z0-9]/g, ''))
    .filter(Boolean);
  return [first.slice(0, MAX_FIRST_WORD), ...(rest.at(-1)?.[0] ?? [])].join('.');
}

/** A login for each name, which neither an account nor another of the names has or could be taken for. */
export async function freeLogins(store: Store, names: string[]): Promise<string[]> {
  // Its tables are large, and nothing else needs them.
  const { default: anyAscii } = await import('any-ascii');
  const lastNumbers = new Map<string, number>();
  const chosen = new Set<string>();
  const logins: string[] = [];
  for (const name of names) {
    const stem = stemOf(anyAscii(name));
    for (let isFree = false; !isFree;) {
      // One letter is too short for a login.
      const number = (lastNumbers.get(stem) ?? Number(stem.length < 2)) + 1;
      lastNumbers.set(stem, number);
      const login = number === 1 ? stem : `${stem}${number}`;
      const keys = lookalikeKeys(login);
      isFree = !keys.some((key) => chosen.has(key)) && (await checkNewLogin(store, login)).ok;
      if (!isFree) continue;
      for (const key of keys) chosen.add(key);
      logins.push(login);
    }
  }
  return logins;
}
