// The room stores a log entry's detail in English, in a fixed form for each action. Entries of every release stay in the
// log, so the page reads those forms back to say them in its own language.
import type { StaffAction, StaffLogEntry } from '@baize/protocol';
import { plural, t } from '@lingui/core/macro';
import { isolate } from '../design/isolate.js';
import { formatChips } from '../design/numbers.js';
import { listOf } from '../games/naming.js';

type Reading = [form: RegExp, words: (...parts: string[]) => string];

const numberIn = (figure: string) => Number(figure.replaceAll(',', ''));

function changedText(stored: string): string {
  const labels: Record<string, string> = { name: t`Full name`, email: t`E-mail`, birthdate: t`Birthdate` };
  const fields = listOf(stored.split(', ').map((field) => labels[field] ?? field));
  return t`Changed: ${fields}`;
}

function balanceText(before: string, after: string): string {
  const [from, to] = [formatChips(numberIn(before)), formatChips(numberIn(after))];
  return t`From ${from} to ${to}`;
}

const ofName =
  (words: (name: string) => string) =>
  (name: string): string =>
    words(isolate(name));

const RENAMED: Reading[] = [[/^Now (.+)$/, ofName((name) => t`New name: ${name}`)]];

const READINGS: Partial<Record<StaffAction, Reading[]>> = {
  enrol: [[/^Class (.+)$/, ofName((name) => t`Into the class ${name}`)]],
  setClass: [
    [/^From no class to (.+)$/, ofName((name) => t`Into the class ${name}`)],
    [/^From (.+) to no class$/, ofName((name) => t`Out of the class ${name}`)],
    // If a class has " to " in its name, nobody can tell where the first name ends.
    [
      /^From (?!.* to .* to )(.+) to (.+)$/,
      (before, after) => {
        const [from, to] = [isolate(before), isolate(after)];
        return t`From the class ${from} to ${to}`;
      },
    ],
  ],
  newTerm: [
    [
      /^(\d+) chips each/,
      (figure) => {
        const chips = numberIn(figure);
        return plural(chips, {
          one: 'Everyone starts again with # chip',
          other: 'Everyone starts again with # chips',
        });
      },
    ],
  ],
  startSeason: [
    [
      /^Season (\d+) ended: (.*)$/,
      (number, places) => {
        // Marked as running from left to right, so that in Arabic each place stays before its name.
        const winners = `\u2066${places}\u2069`;
        return places ? t`Season ${number} ended: ${winners}` : t`Season ${number} ended`;
      },
    ],
  ],
  edit: [[/^(.+)$/, changedText]],
  grant: [
    [
      /^(Gave|Took) ([\d,]+)$/,
      (verb, figure) => {
        const chips = numberIn(figure);
        return /Gave/.test(verb)
          ? plural(chips, { one: 'Gave # chip', other: 'Gave # chips' })
          : plural(chips, { one: 'Took # chip', other: 'Took # chips' });
      },
    ],
  ],
  setChips: [
    [/^From ([\d,]+) to ([\d,]+)$/, balanceText],
    [
      /^From ([\d,]+) to ([\d,]+); also changed (.+)$/,
      (from, to, fields) => `${balanceText(from, to)} · ${changedText(fields)}`,
    ],
  ],
  rename: RENAMED,
  renameTable: RENAMED,
  endContest: [[/^Hosted by (.+)$/, ofName((name) => t`Host: ${name}`)]],
};

/** Any other detail is somebody's own words, such as an announcement, and is shown as it is. */
export function detailText({ action, detail }: Pick<StaffLogEntry, 'action' | 'detail'>): string {
  for (const [form, words] of READINGS[action] ?? []) {
    const parts = form.exec(detail);
    if (parts) return words(...parts.slice(1));
  }
  return detail;
}
