import type { BotLanguage, SavedBot } from '@baize/protocol';
import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { saveFile } from '../design/save-file.js';

const FILES = import.meta.glob<string>('./starters/*', { query: '?raw', import: 'default', eager: true });
const fileOf = (name: string) => FILES[`./starters/${name}`] ?? '';

/* eslint-disable lingui/no-unlocalized-strings -- These are the same in every language. */
export const LANGUAGE_NAMES: Record<BotLanguage, string> = { javascript: 'JavaScript', python: 'Python' };
const PYTHON_NULL = 'None';
/* eslint-enable lingui/no-unlocalized-strings */

export function starterFor(game: GameId, language: BotLanguage): string {
  const [comment, extension, nothing] =
    language === 'python' ? ['#', 'py', PYTHON_NULL] : ['//', 'js', 'null'];
  const note = {
    holdem: t`A two is 2, and an ace 14.`,
    highlow: t`Red cards add and black cards subtract. A card that you can’t see is ${nothing}.`,
    pontoon: t`An ace counts 11, and a ten or a picture 10.`,
  }[game];
  return `${comment} ${note}\n${fileOf(`${game}.${extension}`)}`;
}

/** Saves a bot as a file that `baize simulate` runs. */
export function downloadBot({ name, language }: Pick<SavedBot, 'name' | 'language'>, code: string): void {
  // A file that is named after a module, such as random.py, would be imported in its place.
  const stem = ['bot', ...(name.match(/[\p{L}\p{N}]+/gu) ?? [])].join('-');
  if (language === 'python')
    saveFile(`${stem}.py`, 'text/x-python', `${code.trimEnd()}\n${fileOf('ending.py')}`);
  else saveFile(`${stem}.mjs`, 'text/javascript', code);
}
