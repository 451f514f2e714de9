import { readFileSync } from 'node:fs';
import { type KeyName, keysUnder } from './keys.js';

export interface Script {
  name: string;
  source: string;
  keys: KeyName[];
}

const read = (name: string) => readFileSync(new URL(`./scripts/${name}.lua`, import.meta.url), 'utf8');

/**
 * Loads `scripts/NAME.lua`. Two things are filled in: a line `--include NAME` by that file of `scripts/shared`, and
 * `key.NAME` by an entry of KEYS, so that scripts name their keys and still receive them as keys.
 */
export function loadScript(name: string): Script {
  const known = keysUnder('');
  const keys: KeyName[] = [];
  const source = read(name)
    .replace(/^--include (\S+)$/gm, (_, shared: string) => read(`shared/${shared}`))
    .replace(/\bkey\.(\w+)/g, (_, key: KeyName) => {
      if (!(key in known)) throw new Error(`${name}.lua uses the unknown key ${key}`);
      if (!keys.includes(key)) keys.push(key);
      return `KEYS[${keys.indexOf(key) + 1}]`;
    });
  return { name, source, keys };
}
