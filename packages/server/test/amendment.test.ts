import fc from 'fast-check';
import { amend, amendmentOf } from '../src/documents/amendment.js';

const stored = (value) => JSON.parse(JSON.stringify(value));

// Few keys and few values, so that two states often have much in common.
const { state } = fc.letrec((tie) => ({
  state: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1.5, NaN, true, '', 'é"\n'),
    fc.array(tie('state'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'x"y', 'x\\y'), fc.option(tie('state'), { nil: undefined })),
  ),
}));

test('amending a stored state gives what storing the new one would, and leaves the old one alone', () => {
  fc.assert(
    fc.property(state, state, (before, after) => {
      const amendment = amendmentOf(before, after);
      const original = stored(before);
      expect(amendment === undefined ? original : amend(original, stored(amendment))).toEqual(stored(after));
      expect(original).toEqual(stored(before));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  [{ a: 1, b: { c: [1] } }, { a: 1, b: { c: [1] } }, undefined],
  [{ a: 1, b: { c: 'x', d: 2 } }, { a: 1, b: { c: null, d: 2 } }, '{"b":{"c":null}}'],
  [{ steps: [1] }, { steps: [1, { move: 'quit' }] }, '{"steps":{"1":[{"move":"quit"}]}}'],
  [{ steps: [1, 2] }, { steps: [1] }, '{"steps":[[1]]}'],
  [{ turn: { min: 1, max: 2 } }, { turn: { max: 2 } }, '{"turn":[{"max":2}]}'],
  [{ a: 1, c: 3 }, { a: 1, b: 2, c: 3, d: true }, '{"b":2,"d":true}'],
  [{ turn: { min: 1, max: 2 } }, { turn: { max: 2, min: 1 } }, undefined],
  [{ a: undefined, b: 1 }, { a: undefined, b: 2 }, '{"b":2}'],
])('from %j to %j is stored as %s', (before, after, amendment) => {
  expect(JSON.stringify(amendmentOf(before, after))).toBe(amendment);
});

test('an amendment to members that are not there is refused', () => {
  expect(() => amend({ hand: null }, { hand: { round: 2 } })).toThrow('does not fit');
});
