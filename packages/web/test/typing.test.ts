import { namesOf } from '../src/table/shortcut-keys.js';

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
