import { parseWhole } from '../src/design/numbers.js';
import { namesOf } from '../src/table/shortcut-keys.js';

test.each([
  ...['15', ' 15 ', '015', '１５', '١٥', '۱۵', '१५', '๑๕'].map((typed) => [typed, 15]),
  ...['1500', '1,500', '1.500', '1 500', '1\u202f500', "1'500", '١٬٥٠٠'].map((typed) => [typed, 1500]),
  ...['', '1.5', '1,5', '1.50', '0.500', '-5', '1e3', '1,500.000', '15 chips'].map((typed) => [typed, null]),
])('"%s" typed as an amount is %s', (typed, value) => {
  expect(parseWhole(typed)).toBe(value);
});

test.each([
  ['English', { key: 'B', code: 'KeyB', shiftKey: true }, ['b']],
  ['Dvorak, by the letter and not its place', { key: 'x', code: 'KeyB' }, ['x']],
  ['Dvorak, where Q types an apostrophe', { key: "'", code: 'KeyQ' }, ["'"]],
  ['Turkish F, whose own letters are not others', { key: 'ç', code: 'KeyB' }, ['ç']],
  ['Russian', { key: 'и', code: 'KeyB' }, ['и', 'b']],
  ['Hebrew', { key: 'נ', code: 'KeyB' }, ['נ', 'b']],
  ['Hebrew, where Q types a slash', { key: '/', code: 'KeyQ' }, ['/', 'q']],
  ['Arabic', { key: 'لا', code: 'KeyB' }, ['لا', 'b']],
  ['Arabic, for the question mark', { key: '؟', code: 'Slash', shiftKey: true }, ['?']],
  ['French, whose digits need Shift', { key: 'é', code: 'Digit2' }, ['é', '2']],
  ['Japanese, in full width', { key: 'ｂ', code: 'KeyB' }, ['b']],
])('a key on a keyboard that is %s', (_, press, names) => {
  expect(namesOf({ shiftKey: false, ...press })).toEqual(names);
});
