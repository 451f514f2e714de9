import fc from 'fast-check';
import { mergeRow } from '../../src/players-file/merge.js';

const ROOK = {
  login: 'Rook',
  hash: 'old',
  chips: 7,
  name: 'Zoë Marsh',
  email: 'rook@example.com',
  birthdate: '2000-01-18',
};

test('a merge adds the edit to the hands played since, never below zero', () =>
  fc.assert(
    fc.property(fc.nat(500), fc.nat(500), fc.nat(500), (base, edited, current) => {
      const change = mergeRow(...[base, edited, current].map((chips) => ({ ...ROOK, chips })));
      expect(current + (change?.chipsDelta ?? 0)).toBe(Math.max(0, current + edited - base));
    }),
    { seed: 20_260_105, numRuns: 300 },
  ));

test('a merge takes only the fields that were edited', () => {
  const current = { ...ROOK, hash: 'new', email: 'new@example.com' };
  expect(mergeRow(ROOK, ROOK, current)).toBeUndefined();
  expect(mergeRow(ROOK, { ...ROOK, name: 'Rook', birthdate: undefined }, current)).toEqual({
    chipsDelta: 0,
    details: { name: 'Rook' },
  });
});
