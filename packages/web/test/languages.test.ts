import { readFileSync } from 'node:fs';
import { noticeMessage } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { i18n } from '../src/words/i18n.js';
import { bestLanguage, directionOf } from '../src/words/languages.js';
import { readWholeNumber } from '../src/words/numbers.js';
import { noticeText, refusalText } from '../src/words/refusals.js';
import { compileCatalogue, parseCatalogue } from '../tooling/catalogues.js';
import { roomSentences } from '../tooling/room-sentences.js';
import { faultOf } from '../tooling/translation-faults.js';

test.each([
  [['es-MX', 'en'], 'es'],
  [['en-GB', 'de'], 'en'],
  [['nl', 'de-CH'], 'de'],
  [['pt-PT'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-TW', 'fr'], 'fr'],
  [['not a tag', 'ar-EG'], 'ar'],
  [['ja'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (wanted, language) => {
  expect(bestLanguage(wanted, ['en', 'es', 'de', 'fr', 'pt-BR', 'zh-Hans', 'ar'])).toBe(language);
});

test('a language runs in the direction of its script', () => {
  expect(['ar', 'he', 'fa', 'zh-Hans', 'en'].map(directionOf)).toEqual(['rtl', 'rtl', 'rtl', 'ltr', 'ltr']);
});

test.each([
  ['en', ' 1,000 ', 1000],
  ['en', '1.000', null],
  ['en', '1,00', null],
  ['en', '-25', -25],
  ['de', '1.000.000', 1e6],
  ['de', '1,000', null],
  ['de', '1.5', null],
  ['de', '1’000', 1000],
  ['es', '1.000', 1000],
  ['fr', '12 500', 12_500],
  ['fr', '12\u202f500', 12_500],
  ['fr', '12,500', null],
  ['ar-u-nu-latn', '١٢٬٥٠٠', 12_500],
  ['ar-u-nu-latn', '\u200f۴۲', 42],
  ['ar-u-nu-latn', '١٫٥٠٠', null],
  ['zh-Hans', '１，２００', 1200],
  ...['', '1e3', '0x10', '10²', '½', '0,500', '9'.repeat(17)].map((typed) => ['en', typed, null]),
])('in %s, "%s" is read as %s', (locale, typed, number) => {
  expect(readWholeNumber(typed, locale)).toBe(number);
});

test.each([
  ['Hi {name}', 'Hallo {name}', 'de', null],
  ['Hi {name}', '', 'de', 'no translation'],
  ['Hi {name}', 'Hallo', 'de', 'lacks {name}'],
  ['Hi {name}', 'Hallo {name} {Name}', 'de', 'unknown {Name}'],
  ['Hi {name}', 'Hallo {name', 'de', 'cannot be read'],
  ['Of {name}', "De l'{name}'", 'fr', 'lacks {name}'],
  ['<0>Hi</0>', '<0>Hallo', 'de', 'lacks </0>'],
  ['{n, plural, one {# chip} other {# chips}}', '{n} 个筹码', 'zh-Hans', null],
  [
    '{n, plural, one {# chip} other {# chips}}',
    '{n, plural, one {# a} other {# b}}',
    'ar',
    'few, many, two, zero',
  ],
  ['{who, select, me {I} other {They}}', '{who, select, ich {Ich} other {Sie}}', 'de', 'lacks who=me'],
])('"%s" as "%s" in %s has the fault: %s', (message, translation, locale, fault) => {
  expect(faultOf(message, translation, locale)).toEqual(fault && expect.stringContaining(fault));
});

test("the room's refusals and notices are taken up by their keys, and shown by them", async () => {
  const found = [];
  for (const path of ['../../protocol/src/notices.ts', '../../protocol/src/problems.ts'])
    roomSentences.extract(path, readFileSync(new URL(path, import.meta.url), 'utf8'), (each) =>
      found.push(each),
    );
  const entry = (context, translation) =>
    `msgctxt "${context}"\nmsgid "${found.find((each) => each.context === context).message}"\nmsgstr "${translation}"\n\n`;
  const po =
    entry('refusal:invalid_request.too_short', '{field}: mindestens {min} Zeichen.') +
    entry('refusal:invalid_request.empty', '') +
    entry('notice:chipsGiven', 'Du hast {amount, plural, one {# Chip} other {# Chips}} bekommen.');
  i18n.loadAndActivate({ locale: 'de', messages: compileCatalogue(await parseCatalogue(po, 'de.po')) });

  const given = { kind: 'chipsGiven', params: { amount: 1200 } };
  expect(noticeText({ ...given, message: noticeMessage(given) })).toBe('Du hast 1.200 Chips bekommen.');
  expect(refusalText(refuse('invalid_request.too_short', 'Short.', { field: 'options.name', min: 8 }))).toBe(
    'name: mindestens 8 Zeichen.',
  );
  expect(refusalText(refuse('invalid_request.empty', 'Still in English.'))).toBe('Still in English.');
});
