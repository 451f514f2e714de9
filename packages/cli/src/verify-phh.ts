import { checkPhh, sentence } from '@baize/rules';
import { parse, TomlError } from 'smol-toml';
import { quoted } from './bots/program-problems.js';

type Fields = Record<string, unknown>;

const isTable = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** A .phh file is one hand's fields. A .phhs file has a table of them for each hand. */
function handsIn(file: Fields): { title: string; fields: Fields }[] {
  const entries = Object.entries(file);
  const tables = entries.flatMap(([name, fields]) =>
    isTable(fields) && !name.startsWith('_') ? { title: `Hand [${name}]`, fields } : [],
  );
  const hasOwnHand = entries.some(([name, value]) => !isTable(value) && !name.startsWith('_'));
  return hasOwnHand ? [{ title: 'The hand', fields: file }, ...tables] : tables;
}

const counting = (count: number, template: string): string[] =>
  count > 0 ? [`  ${sentence(template, { count })}`] : [];

/** Plays every hand of a file in the Poker Hand History format through the rules. */
export function checkPhhFile(name: string, text: string): { ok: boolean; lines: string[] } {
  const unreadable = (problem: string) => ({
    ok: false,
    lines: [`No hand can be read from ${name}.`, `  ${problem}`],
  });
  let hands;
  try {
    hands = handsIn(parse(text));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const place =
      text
        .split('\n', error.line)
        .at(-1)
        ?.slice(error.column - 1) ?? '';
    const [cause] = error.message.replace('Invalid TOML document: ', '').split('\n');
    return unreadable(
      `Its TOML is broken or cut short at line ${error.line}, column ${error.column}: ${cause}.${place.trim() && ` It reads ${quoted(place)} there.`}`,
    );
  }
  if (hands.length === 0) return unreadable('It holds no hand.');

  const verdicts = hands.map(({ title, fields }) => ({ title, ...checkPhh(fields) }));
  const [first, ...others] = verdicts.filter((verdict) => !verdict.ok);
  if (first) {
    const more = counting(
      others.length,
      '{count, plural, one {# more hand fails} other {# more hands fail}} too.',
    );
    return { ok: false, lines: [`${first.title} in ${name} does not hold.`, `  ${first.problem}`, ...more] };
  }
  const passed = verdicts.filter((verdict) => verdict.ok);
  return {
    ok: true,
    lines: [
      sentence('{count, plural, one {# hand is} other {# hands are}} verified.', {
        count: hands.length,
      }),
      '  Every action is legal, and every finishing stack is what the rules give.',
      ...counting(
        passed.filter(({ isOver }) => !isOver).length,
        '{count, plural, one {# hand stops before its end} other {# hands stop before their end}}.',
      ),
      ...counting(
        passed.filter(({ hasStacks }) => !hasStacks).length,
        '{count, plural, one {# hand has} other {# hands have}} no finishing_stacks to compare.',
      ),
      "  PHH has no seeds, so the deal is not checked. For that, verify a hand's JSON record.",
    ],
  };
}
