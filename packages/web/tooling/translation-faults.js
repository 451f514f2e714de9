import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

/** A compiled message is a list of texts and of `[NAME, TYPE, CASES]`, whose cases are such lists too. */
function* placeholdersIn(tokens) {
  for (const token of Array.isArray(tokens) ? tokens : []) {
    if (typeof token === 'string') continue;
    yield token;
    if (typeof token[2] === 'object')
      for (const branch of Object.values(token[2])) yield* placeholdersIn(branch);
  }
}

const distinct = (items) => [...new Set(items)].sort();
const namesIn = (placeholders) => distinct(placeholders.map(([name]) => `{${name}}`));
const tagsIn = (message) => distinct(message.match(/<\/?\w+\/?>/g) ?? []);
const choicesIn = (placeholders) =>
  distinct(
    placeholders.flatMap(([name, type, cases]) =>
      type === 'select' ? Object.keys(cases).map((each) => `${name}=${each}`) : [],
    ),
  );

/** The forms that a language needs for the counts that occur. French has one more for millions, where `other` will do. */
function pluralFormsOf(locale) {
  const rules = new Intl.PluralRules(locale);
  return distinct(Array.from({ length: 200 }, (_, count) => rules.select(count)));
}

/** Why a translation can't stand for this English message, or null if it can. */
export function faultOf(message, translation, locale) {
  if (!translation) return 'it has no translation';
  let own;
  try {
    own = [...placeholdersIn(compileMessageOrThrow(translation))];
  } catch (error) {
    return `its translation cannot be read: ${error.message.split('\n')[0]}`;
  }
  const english = [...placeholdersIn(compileMessageOrThrow(message))];
  const wanted = [...namesIn(english), ...tagsIn(message), ...choicesIn(english)];
  const given = [...namesIn(own), ...tagsIn(translation)];
  const lacking = wanted.filter((part) => ![...given, ...choicesIn(own)].includes(part));
  if (lacking.length > 0) return `its translation lacks ${lacking.join(' ')}`;
  const unknown = given.filter((part) => !wanted.includes(part));
  if (unknown.length > 0) return `its translation has the unknown ${unknown.join(' ')}`;
  for (const [name, type, cases] of own) {
    const forms = type === 'plural' ? pluralFormsOf(locale).filter((form) => !(form in cases)) : [];
    if (forms.length > 0) return `its plural of {${name}} lacks the forms ${forms.join(', ')}`;
  }
  return null;
}
