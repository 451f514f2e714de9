import fc from 'fast-check';
import { amend, amendmentOf } from '../src/tables/amendment.js';

const stored = (value) => JSON.parse(JSON.stringify(value));

// Few keys and few values, so that two states often have much in common.
const { state } = fc.letrec((tie) => ({
  state: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1.5, NaN, true, '', 'é"\n'),
    fc.array(tie('state'), { maxLength: 3 }),
    fc.dictionary(
      fc.constantFrom('a', 'b', '0', 'x"y', 'x\\y', '__proto__'),
      fc.option(tie('state'), { nil: undefined }),
    ),
  ),
}));

test('amending a stored state gives what storing the new one would', () => {
  fc.assert(
    fc.property(state, state, (before, after) => {
      const amendment = amendmentOf(before, after);
      const amended = amendment ? amend(stored(before), JSON.parse(amendment)) : stored(before);
      expect(amended).toEqual(stored(after));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('amending a copy leaves the original alone, however much the two share', () => {
  const copyTo = (depth, value) => {
    if (depth === 0 || typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => copyTo(depth - 1, item));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyTo(depth - 1, item)]));
  };
  fc.assert(
    fc.property(state, state, fc.nat(3), (before, after, depth) => {
      const amendment = amendmentOf(before, after);
      fc.pre(amendment !== '');
      const original = stored(before);
      expect(amend(copyTo(depth, original), JSON.parse(amendment), original)).toEqual(stored(after));
      expect(original).toEqual(stored(before));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  [{ a: 1, b: { c: [1] } }, { a: 1, b: { c: [1] } }, ''],
  [{ a: 1, b: { c: 'x', d: 2 } }, { a: 1, b: { c: null, d: 2 } }, '{"b":{"c":null}}'],
  [{ steps: [1] }, { steps: [1, { move: 'quit' }] }, '{"steps":{"1":[{"move":"quit"}]}}'],
  [{ steps: [1, 2] }, { steps: [1] }, '{"steps":[[1]]}'],
  [{ turn: { min: 1, max: 2 } }, { turn: { max: 2 } }, '{"turn":[{"max":2}]}'],
  [{ a: 1, c: 3 }, { a: 1, b: 2, c: 3, d: true }, '{"b":2,"d":true}'],
  [{ turn: { min: 1, max: 2 } }, { turn: { max: 2, min: 1 } }, '{"turn":[{"max":2,"min":1}]}'],
  [{ a: undefined, b: 1 }, { a: undefined, b: 2 }, '{"b":2}'],
])('from %j to %j is stored as %s', (before, after, amendment) => {
  expect(amendmentOf(before, after)).toBe(amendment);
});

test('an amendment to members that are not there is refused', () => {
  expect(() => amend({ hand: null }, { hand: { round: 2 } })).toThrow('does not fit');
});
