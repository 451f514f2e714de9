import { readFileSync } from 'node:fs';
import { type KeyName, keysUnder } from './keys.js';

export interface Script {
  name: string;
  /** The Lua, which refuses data in any other format than this. */
  source: (format: string) => string;
  keys: KeyName[];
}

const read = (name: string) => readFileSync(new URL(`./scripts/${name}.lua`, import.meta.url), 'utf8');

/**
 * Loads `scripts/NAME.lua`, after `shared/prelude.lua`.
 * Two things are filled in: a line `--include NAME` by that file of `scripts/shared`, and `key.NAME` by an entry
 * of KEYS, so that scripts name their keys and still receive them as keys.
 */
export function loadScript(name: string): Script {
  const known = keysUnder('');
  const keys: KeyName[] = [];
  const source = read(name)
    .replace(/^(#!.*\n)?/, '$1--include prelude\n')
    .replace(/^--include (\S+)$/gm, (_, shared: string) => read(`shared/${shared}`))
    .replace(/\bkey\.(\w+)/g, (_, key: KeyName) => {
      if (!(key in known)) throw new Error(`${name}.lua uses the unknown key ${key}`);
      if (!keys.includes(key)) keys.push(key);
      return `KEYS[${keys.indexOf(key) + 1}]`;
    });
  return { name, source: (format) => source.replace('$FORMAT', format), keys };
}
