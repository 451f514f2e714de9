import fc from 'fast-check';
import { distinctName, isReservedName, lookalikeKeys } from '../src/names.js';
import { foldSpelling, isBlankName } from '../src/spelling.js';

const lookAlike = (a, b) => lookalikeKeys(a).some((key) => lookalikeKeys(b).includes(key));

test.each([
  ['Straße', 'STRASSE'],
  ['straße', 'STRAẞE'],
  ['İpek', 'ipek'],
  ['ışık', 'IŞIK'],
  ['Νίκος', 'ΝΙΚΟΣ'],
  ['οδυσσευσ', 'Οδυσσεύς'],
  ['Zo\u00eb', 'Zoe\u0308'],
  ['Ａｎｎ', 'ann'],
  ['O’Brien', "o'brien"],
  ['\u0218tefan', '\u015etefan'],
  ['\u0639\u0644\u06cc', '\u0639\u0644\u064a'],
])('%s and %s are one name, and so look alike too', (a, b) => {
  expect(foldSpelling(a)).toBe(foldSpelling(b));
  expect(lookAlike(a, b)).toBe(true);
});

test.each([
  ['Willow', 'WiIIow'],
  ['Willow', 'wiIIow'],
  ['WILLOW', 'WlLLOW'],
  ['Willow', 'W\u0456ll\u043ew'],
  ['Mary', 'rnary'],
  ['Tom', '\u03a4\u03bfm'],
  ['BOB', 'B0B'],
  ['HAT', '\u041d\u0410\u0422'],
])('%s and %s only look alike', (a, b) => {
  expect(foldSpelling(a)).not.toBe(foldSpelling(b));
  expect(lookAlike(a, b)).toBe(true);
});

test.each([
  ['Mia', 'Mla'],
  ['Zoe', 'Zoë'],
  ['bot1', 'bot11'],
  ['ann.b', 'annb'],
  ['李明', '李朋'],
])('%s and %s are different', (a, b) => expect(lookAlike(a, b)).toBe(false));

test.each(['Dealer', 'DeaIer', 'D\u0435aler', 'the dealer', 'Dealer 🎩', 'YOU', 'Y0u!', 'y o u', 'House'])(
  '%s is reserved',
  (name) => expect(isReservedName(name)).toBe(true),
);

test.each(['Youssef', 'Dealer Dan', 'J', '😀'])('%s is a name', (name) => {
  expect([isReservedName(name), isBlankName(name)]).toEqual([false, false]);
});

test.each(['', '\u3164', '\u2800 \u200b', '\u0301'])('%j is blank', (name) =>
  expect(isBlankName(name)).toBe(true),
);

test.each([
  ['Alice', ['Bob'], 'Alice'],
  ['alice', ['Alice'], 'alice (2)'],
  ['AIice', ['Alice', 'Alice (2)'], 'AIice (3)'],
  ['Alice (2)', ['Alice', 'Alice (2)'], 'Alice (2) (2)'],
  ['You', [], 'You (2)'],
])('%s among %j is %s', (name, others, shown) => expect(distinctName(name, others)).toBe(shown));

test('no two of a party look alike, whatever they call themselves', () => {
  const name = fc.string({ unit: fc.constantFrom(...'Il1i (2)'), minLength: 1, maxLength: 5 });
  const holds = fc.property(fc.array(name, { maxLength: 20 }), (names) => {
    const shown = names.reduce((others, next) => [...others, distinctName(next, others)], []);
    expect(shown.filter((a, at) => shown.slice(0, at).some((b) => lookAlike(a, b)))).toEqual([]);
  });
  fc.assert(holds, { seed: 39, numRuns: 50 });
});
