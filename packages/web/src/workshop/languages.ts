import type { BotLanguage, SavedBot } from '@baize/protocol';
import type { GameId } from '@baize/rules';
import { saveFile } from '../design/save-file.js';

const FILES = import.meta.glob<string>('./starters/*', { query: '?raw', import: 'default', eager: true });
const fileOf = (name: string) => FILES[`./starters/${name}`] ?? '';

/* eslint-disable lingui/no-unlocalized-strings -- These are the same in every language. */
export const LANGUAGE_NAMES: Record<BotLanguage, string> = { javascript: 'JavaScript', python: 'Python' };
/* eslint-enable lingui/no-unlocalized-strings */

export const starterFor = (game: GameId, language: BotLanguage): string =>
  fileOf(`${game}.${language === 'python' ? 'py' : 'js'}`);

/** Saves a bot as a file that `baize simulate` runs. */
export function downloadBot({ name, language }: Pick<SavedBot, 'name' | 'language'>, code: string): void {
  // A file that is named after a module, such as random.py, would be imported in its place.
  const stem = ['bot', ...(name.match(/[\p{L}\p{N}]+/gu) ?? [])].join('-');
  if (language === 'python')
    saveFile(`${stem}.py`, 'text/x-python', `${code.trimEnd()}\n${fileOf('ending.py')}`);
  else saveFile(`${stem}.mjs`, 'text/javascript', code);
}
